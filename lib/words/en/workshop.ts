export const workshop = {
  title: "Workshop",
  section: "Programming workshops",
  lead: "Each team writes a small program, and a live table shows whose needs the fewest shots.",
  "new": "New workshop",
  create: "Make the workshop",
  name: "Name",
  mark: "{level}, the mark to beat",
  join: "Start each game with the code <b>{code}</b> and your team’s name:",
  address: "Address of a new game",
  standings: "Standings",
  method:
    "Mean shots over a team’s last {counted, number} matches, ± the standard error. A lost or abandoned match counts as {penalty, number} shots. Every team meets the same opponent. A team is provisional, and has no rank, until {settled, number} matches count.",
  matches: "{games, plural, one {# match} other {# matches}}",
  provisional: "provisional",
  error: "± {error}",
  playing: "playing",
} as const;

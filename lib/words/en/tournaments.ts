export const tournaments = {
  lead: "For an office, a class or a room of bots. Nobody needs an account.",
  code: "Join code",
  go: "Go",
  wrongCode: "No tournament, workshop or invite has that code.",
  yours: "Yours",
  listed: "Open to all",
  none: "None is listed. Most are shared by their link.",
} as const;

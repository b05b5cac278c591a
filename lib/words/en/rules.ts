export const rules = {
  noClock: "no clock",
  minutesATurn: "{minutes, number} min a turn",
  secondsATurn: "{seconds, number} s a turn",
  board: "{ships, plural, one {# ship} other {# ships}} on {rows, number} × {columns, number}.",
  shotsAfloat: "One shot a turn for each of your ships afloat.",
  shots: "{shots, plural, =1 {One shot a turn.} other {# shots a turn.}}",
  again: "A hit earns another turn.",

  weapons: "Each player has {weapons}. A weapon takes the whole turn.",
  count: {
    bomb: "{count, plural, one {# bomb} other {# bombs}}",
    torpedo: "{count, plural, one {# torpedo} other {# torpedoes}}",
    radar: "{count, plural, one {# radar} other {# radars}}",
  },
  does: {
    bomb: "A bomb fires at one cell and the four beside it.",
    torpedo: "A torpedo runs in from an edge, and stops at its first hit. You can turn it.",
    radar: "A radar shows the ships in a 3 × 3 square, and does no damage.",
  },
  rated: "rated",
  preset: {
    classic: "Five ships, one shot a turn.",
    salvo: "Fire a volley: one shot for each of your ships still afloat.",
    streak: "Keep firing for as long as you hit.",
    "sea-battle": "Ten ships that may not touch, and a hit earns another shot.",
    arsenal: "Classic, with two bombs, two torpedoes and a radar each.",
    skirmish: "Three ships on a small sea, for a game of two or three minutes.",
    islands: "Classic, among islands that no ship or shot can reach.",
    shapes: "Three of the five ships bend, so a line of hits may turn a corner.",
    "blind-salvo": "Fire a salvo, and learn only how many of its shots hit.",
  },
  spacing: {
    touching: "Ships may touch.",
    corners: "Ships may meet only at corners.",
    apart: "Ships may not touch, even at corners.",
  },
  label: "Rules",
  daysATurn: "{days, plural, one {# day} other {# days}} a turn",
  announce: {
    hits: "Every hit names its ship.",
    counts:
      "You are told how many shots of a turn hit and which ships sank, but not which shots hit.",
    nothing: "You are told only hit or miss, and not when a ship sinks.",
  },
  land: "{cells, plural, one {# cell is land.} other {# cells are land.}}",
  shapes: "Shaped ships may be turned and mirrored.",
  table: "Table for {seats, number}",
  teams: "Two teams",
  tableScoring:
    "Each hit is a point, and the last fleet afloat adds its unhit cells. If your fleet sinks, you go on firing.",
  teamScoring:
    "The first team to sink all the other’s fleets wins. Team-mates see each other’s ships.",
  headStart: "Head start for {name}. Extra bombs and torpedoes: {count, number} of each.",
  newcomer: "whoever joins",
} as const;

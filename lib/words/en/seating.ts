export const seating = {
  headStart: "Head start",
  headStartHint:
    "Extra bombs and torpedoes, to give a younger or newer player a fair chance. Everyone can see it.",
  size: "{size, select, 0 {None} 1 {Small} 2 {Medium} other {Big}}",
  whoGetsIt: "Who gets it",
  forMe: "Head start for me",
  forThem: "Head start for my opponent",
  players: "Players",
  sides: "Sides",
  eachAlone: "Each for themselves",
  team: "Team {number, number}",
  open: "Open a table",
  openTerms: "One game for 3 to 6",
  create: "Get the link",
  quickRules: "Quick game",
  quickRulesHint: "A small sea with three ships, and a hit earns another shot. Best for a table.",
} as const;

export const board = {
  untried: "untried",
  aimed: "aimed",
  offBoard: "{typed} is off the board. Type a cell from A1 to {last}, or use the arrows.",
  howToType: "Type a cell from A1 to {last}, or use the arrows.",
  mark: {
    miss: "miss",
    hit: "hit",
    sunk: "sunk",
    empty: "no ship fits",
    wreck: "sunk",
    sighted: "ship on radar",
    clear: "clear on radar",
  },
} as const;

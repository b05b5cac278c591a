export const filters = {
  anyResult: "Any result",
  result: {
    won: "Won",
    lost: "Lost",
  },
  label: "Filters",
  mode: "Mode",
  anyMode: "Any mode",
  resultLabel: "Result",
  opponent: "Opponent",
} as const;

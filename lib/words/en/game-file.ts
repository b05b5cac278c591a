export const gameFile = {
  title: "Open a game file",
  lead: "Replay a game that you downloaded, or saved in the terminal. The site does not keep it.",
  choose: "Choose a file",
  another: "Open another file",
  fault: {
    tooLarge: "That file is over {most, number} MB, so it is not a game file.",
    unreadable: "That file could not be read. Try again.",
    notAGame: "That is not a game file, or it is damaged or cut short.",
    newer: "That file is from a newer version than this site runs.",
    aborted: "That game was called off, so it has no replay.",
    damaged: "That file is damaged: “{field}” is missing or wrong.",
    rulesBroken: "That file has been edited or damaged: its fleets or moves break its own rules.",
    wrongAnswer:
      "That file has been edited or damaged: move {move, number} does not agree with the fleets.",
    wrongEnding: "That file has been edited or damaged: its moves do not lead to its result.",
  },
} as const;

export const watch = {
  noneInLobby:
    "No games to watch right now. Choose <button>Quick play</button> to start one, or learn <link>how to play</link>.",
  versus: "<host></host> vs <friend></friend>",
  liveNow: "Live now",
  more: "More games",
  title: "Watch",
  pastTheEnd: "There are not that many games right now.",
  none: "No listed battle is being fought here right now. Quick play games appear on this page, and so do others whose creator lets anyone watch.",
  firstPage: "Go to the first page",
  start: "Start a game",
  label: "Live games",
  finished: "finished",
} as const;

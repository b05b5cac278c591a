export const watch = {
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

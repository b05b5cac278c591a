/** Plain text only, since it is shown when the server has sent the page nothing. */
export const outage = {
  pageTitle: "Back soon · Battleship",
  title: "Battleship will be back soon",
  lead: "The site cannot reach its games just now. They are safe, and their clocks have stopped.",
  requestId: "Request id:",
  tryAgain: "Try again",
} as const;

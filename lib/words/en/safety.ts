export const safety = {
  who: "Player",
  blockLead:
    "A player whom you block cannot write to you, challenge you or meet you in Quick play. They are not told.",
  block: "Block {name}",
  unblock: "Unblock {name}",
  blocked: "You have blocked {name}.",
  report: {
    name: "Report this name",
    message: "Report this message",
    game: "Report this game",
  },
  reason: "What is wrong?",
  reportHint: "The site’s admins get a copy, and keep it for {days, number} days.",
  send: "Send the report",
  sent: "Thank you. The admins have your report.",
} as const;

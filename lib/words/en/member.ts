export const member = {
  manage: "Manage",
  change: {
    member: "Make a leader",
    leader: "Make an ordinary member",
    removed: "Bring back",
  },
  leaderEffect: "A leader can do all that you can, with the children and their data too.",
  remove: "Remove from the group",
  removeEffect:
    "They leave its table and tournaments. Change the code too, or they can use it again.",
  deleteEffect:
    "Their name, card, progress and messages are erased for good. Opponents keep their games, as played against Anonymous.",
  rename: "Rename",
  newCard: "Replace the card",
  move: "Move to another group",
  moveTo: "Their new group",
  download: "Download their data",
  release: "Hand over an account",
  releaseEffect:
    "This ends their shelter for good. They keep their games, can meet strangers, and are out of your care. Their card stops working. Choose a name for the account that does not say who they are.",
  released:
    "Give them the name {name} and this code, which is shown only once. On the sign-in page, “Forgot your password?” lets them set their password with it.",
} as const;

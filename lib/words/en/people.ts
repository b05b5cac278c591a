export const people = {
  title: "Your people",
  none: "Friends, group-mates and those you invite will be here.",
  asks: "wants to be friends",
  accept: "Accept",
  decline: "Decline",
  remove: "Remove",
  edit: "Edit",
  fewer: "Show fewer",
  all: "Show all {count, number}",
  add: "Add a friend",
  score: "you {won, number}, they {lost, number}",
  removeEffect:
    "Someone you remove is not told. Unless you share a group, you are strangers again.",
  link: "Your personal link",
  linkLead: "Whoever opens your link can ask to be your friend. You accept in the lobby.",
  replaceLink: "Make a new link, and end this one",
  offer: {
    none: "Friends see each other online, and start a game with one tap.",
    asked: "Your request is sent. Once they accept, they are in your lobby.",
    friends: "You are friends.",
  },
} as const;

export const friend = {
  state: {
    none: "Add as a friend",
    asks: "Accept as a friend",
    asked: "Request sent",
    friends: "Friends",
  },
} as const;

export const reach = {
  title: "Who can find you?",
  choice: { people: "Only people I know", anyone: "Anyone" },
  hint: {
    people:
      "Only your friends, your groups and those you have played by an invite or a challenge can find you, read your profile, see you online and challenge you.",
    anyone:
      "Anyone can find you, read your profile, see you online and challenge you. Leaderboards show your name.",
  },
  sheltered: "Only your group. Its leaders look after your name, your card and your data.",
} as const;

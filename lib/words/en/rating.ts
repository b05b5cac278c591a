export const rating = {
  provisionalTitle: "Provisional rating",
  title: "Rating",
  unmoved: {
    few_turns: "This game moves no rating, since a player had fewer than {turns, number} turns.",
    same_pair:
      "This game moves no rating: only {most, number} games a day between the same two players do.",
  },
  provisionalMark: "?",
  provisionalSpoken: ", provisional",
} as const;

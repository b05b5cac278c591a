export const rating = {
  provisionalTitle: "Provisional rating",
  title: "Rating",
  provisionalMark: "?",
  provisionalSpoken: ", provisional",
} as const;

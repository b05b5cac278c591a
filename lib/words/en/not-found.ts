export const notFound = {
  title: "Nothing but open sea",
  lead: "There is no page, game or player at this address, or it is private.",
  example: "There is no such example.",
  icon: "There is no icon of that size.",
} as const;

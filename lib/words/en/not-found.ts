export const notFound = {
  title: "Nothing but open sea",
  lead: "There is no page, game or player at this address.",
} as const;

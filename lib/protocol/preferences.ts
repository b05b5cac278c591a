/** Choices that a page is drawn with. They are cookies, so the server draws it right first time. */
export const PREFERENCE_COOKIES = { options: "battleship.options" } as const;

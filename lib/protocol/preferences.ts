/** Choices that a page is drawn with. They are cookies, so the server draws it right first time. */
export const PREFERENCE_COOKIES = {
  options: "battleship.options",
  theme: "battleship.theme",
  language: "battleship.language",
  /** Whether a guest's games follow them into the account that they are signing in to. */
  bringGames: "battleship.bring-games",
  /** Carries an invitation through a sign-in at an outside provider. */
  invitation: "battleship.invitation",
} as const;

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** From the most chat to the least. */
export const CHAT_LEVELS = ["on", "phrases", "off"] as const;
export type ChatLevel = (typeof CHAT_LEVELS)[number];

export function stricterOf(one: ChatLevel, ...others: readonly (string | null)[]): ChatLevel {
  return CHAT_LEVELS.findLast((level) => level === one || others.includes(level)) ?? one;
}

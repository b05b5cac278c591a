/** Of layouts, and as many of rules. */
export const MOST_SAVED = 20;
export const SAVED_NAME_LENGTH = 40;

/** Spaces, marks with no letter under them, and the characters that fonts draw as nothing. */
const INVISIBLE = /[\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;

export function visiblePartOf(text: string): string {
  return text.replace(INVISIBLE, "");
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** For a name inside a sentence: what `<bdi>` does, so that it cannot reorder the words beside it. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

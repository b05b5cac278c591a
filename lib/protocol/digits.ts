const ARABIC_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** What an Arabic or a Chinese keyboard types, such as "Ｂ٧", as "B7". */
export function inPlainDigits(typed: string): string {
  // Each run of digits starts at a multiple of sixteen.
  return typed.normalize("NFKC").replace(ARABIC_DIGITS, (digit) => `${digit.charCodeAt(0) % 16}`);
}

import type { Parsed } from "./translator";

/** A language for finding text that the catalogue does not hold. Only its cookie chooses it. */
export const PSEUDO_CODE = "en-XA";
/** Greek counts as English does, and its dates and lists have no Latin letter either. */
export const PSEUDO_LOCALE = "el";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/** English with no plain letter left. It serves for the cases of a plural or a choice too. */
export function accented(sections: Parsed): Parsed {
  const entries = Object.entries(sections).map(([name, entry]) => [
    name,
    typeof entry === "string" || Array.isArray(entry)
      ? accentedMessage(entry)
      : accented(entry as Parsed),
  ]);
  return Object.fromEntries(entries);
}

function accentedMessage(message: unknown): unknown {
  return Array.isArray(message) ? message.map(accentedPart) : accentedPart(message);
}

/** A parsed part is text, or a name followed by a tag's parts, or by a type and its cases. */
function accentedPart(part: unknown): unknown {
  if (typeof part === "string")
    return part.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(PLAIN.indexOf(letter)));
  if (!Array.isArray(part)) return part;
  const [name, type, cases] = part;
  if (typeof type !== "number" || type === 0) return [name, ...part.slice(1).map(accentedPart)];
  return cases?.other === undefined ? part : [name, type, accented(cases)];
}

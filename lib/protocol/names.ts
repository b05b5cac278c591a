import { GUEST_NAME_LENGTH, NAME_LENGTH } from "./name-lengths";
import { label, line } from "./text";
import { visiblePartOf } from "./visible-text";

const RESERVED_NAMES = ["admiral", "captain", "cadet", "random", "computer", "anonymous", "you"];
const RESERVED = { params: { why: "reserved_name" } };

/** Letters of other alphabets whose small or capital form is drawn like a Latin one. */
const LOOK_ALIKES = {
  a: "аα",
  // Normalising turns the sigma that looks like a C into an ordinary one.
  c: "сσς",
  d: "ԁ",
  e: "еε",
  i: "іӏιı",
  m: "мμ",
  n: "νп",
  o: "оο",
  p: "рρ",
  r: "г",
  s: "ѕ",
  t: "тτ",
  y: "уυ",
};

function latinFor(letter: string): string {
  return Object.entries(LOOK_ALIKES).find(([, others]) => others.includes(letter))?.[0] ?? letter;
}

/** What a name looks like at a glance, so that "Adm1ral_" is seen to be "admiral". */
function outlineOf(name: string): string {
  return visiblePartOf(name)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/\P{ASCII}/gu, latinFor)
    .replace(/[1l]/g, "i")
    .replace(/0/g, "o");
}

function passesForReserved(name: string): boolean {
  const outlines = [outlineOf(name), outlineOf(name.replace(/\d+$/, ""))];
  return RESERVED_NAMES.some((reserved) => outlines.includes(outlineOf(reserved)));
}

/** Plain ASCII, since it is an address, and letters from other scripts can mimic a name. */
export const accountName = line(NAME_LENGTH.min, NAME_LENGTH.max)
  .refine((name) => /^[a-z\d][\w-]*$/i.test(name), { params: { why: "not_a_handle" } })
  .refine((name) => !passesForReserved(name) && !outlineOf(name).startsWith("guest"), RESERVED);

export const guestName = label(GUEST_NAME_LENGTH.min, GUEST_NAME_LENGTH.max).refine(
  (name) => !passesForReserved(name),
  RESERVED,
);

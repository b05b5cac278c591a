import { z } from "zod";
import { GUEST_NAME_LENGTH, NAME_LENGTH, PASSWORD_LENGTH } from "./account-limits";
import { label, line } from "./text";
import { visiblePartOf } from "./visible-text";

const RESERVED_NAMES = ["admiral", "captain", "cadet", "random", "computer", "anonymous", "you"];
const RESERVED = "is reserved, so choose another";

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
  .refine(
    (name) => /^[a-z\d][\w-]*$/i.test(name),
    "must be letters A to Z, digits, - and _, starting with a letter or digit",
  )
  .refine((name) => !passesForReserved(name) && !outlineOf(name).startsWith("guest"), RESERVED);

export const guestName = label(GUEST_NAME_LENGTH.min, GUEST_NAME_LENGTH.max).refine(
  (name) => !passesForReserved(name),
  RESERVED,
);

export const password = z
  .string()
  .min(PASSWORD_LENGTH.min, `must have at least ${PASSWORD_LENGTH.min} characters`)
  .max(PASSWORD_LENGTH.max, `must have at most ${PASSWORD_LENGTH.max} characters`);

export const newGuest = z.object({ name: guestName.optional(), bot: z.boolean().optional() });
export const guestRename = z.object({ name: guestName });
export const newAccount = z.object({ name: accountName, password });
export const confirmation = z.object({ password: z.string().optional() });
export const passwordChange = confirmation.extend({ newPassword: password });
export const recovery = z.object({ name: z.string(), code: z.string(), newPassword: password });
export const newBot = z.object({ name: accountName });
export const newToken = z.object({ label: label(1, 40).default("Token") });

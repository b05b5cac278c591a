import { createHash, randomInt, timingSafeEqual } from "node:crypto";
import { customAlphabet } from "nanoid";
import { inPlainDigits } from "@/lib/protocol/digits";
import type { Random } from "@/lib/rules";

const LETTERS_AND_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** Nothing here is mistaken for something else when read aloud or typed. */
const READABLE = "23456789abcdefghjkmnpqrstuvwxyz";

export const newGameId = customAlphabet(LETTERS_AND_DIGITS, 8);
export const newRowId = customAlphabet(LETTERS_AND_DIGITS, 16);
export const newSecret = customAlphabet(LETTERS_AND_DIGITS, 40);
export const newInviteCode = customAlphabet(READABLE, 9);

export const newRequestId = customAlphabet(READABLE, 10);

export const newWorkshopCode = customAlphabet(READABLE, 6);

/** A code as people copy it from a screen: in any case, and perhaps with spaces or dashes. */
export function plainCode(typed: string): string {
  return inPlainDigits(typed).replace(/[\s-]/g, "").toLowerCase();
}

/** About 59 bits. It is printed in three groups of four. */
export const newCardCode = customAlphabet(READABLE, 12);
export const newLinkCode = customAlphabet(READABLE, 16);

/** The same request, sent again, makes the same id. */
export function rowIdFor(userId: string, commandId = newRowId()): string {
  return hashOf(`${userId}:${commandId}`).slice(0, 24);
}

/** A code, or a whole link that ends in one. */
export function codeAtEndOf(typed: string): string {
  return plainCode(typed.trim().replace(/\/$/, "").split(/[/#]/).at(-1) ?? "");
}

const recoveryGroup = customAlphabet(READABLE, 5);

/** About 99 bits, which is past guessing without any limit on tries. */
export function newRecoveryCode(): string {
  return Array.from({ length: 4 }, () => recoveryGroup()).join("-");
}

/** A fast hash, which is enough for a secret that is long and random. Not for a password. */
export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** Takes the same time wherever the two differ. */
export function isSameSecret(given: string, expected: string): boolean {
  const digestOf = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digestOf(given), digestOf(expected));
}

const RANDOM_STEPS = 2 ** 47;

/** Live games draw on this, so nobody can work out a computer's fleet from its earlier ones. */
export const secureRandom: Random = () => randomInt(RANDOM_STEPS) / RANDOM_STEPS;

/** Whether text could be one of our ids. Anything else is unknown without asking the database. */
export function looksLikeId(text: string): boolean {
  return /^[\w-]{1,40}$/.test(text);
}

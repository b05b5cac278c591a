import { remove as inLatinLetters } from "confusables";
import type { z } from "zod";
import { isAbusive } from "./abusive-names";
import { GUEST_NAME_LENGTH, NAME_LENGTH } from "./name-lengths";
import { label, line } from "./text";
import { visiblePartOf } from "./visible-text";

/** A player with one of these names could pass for the computer, or for the reader. */
const PLAYERS_NAMES = ["admiral", "captain", "cadet", "random", "computer", "anonymous", "you"];
/** Nothing may seem to speak for the site. */
const STAFF_NAMES = [
  "mod",
  "system",
  "support",
  "official",
  "host",
  "root",
  "owner",
  "supportteam",
  "officialsupport",
  "siteowner",
  "sitehost",
];
/** These do so as any word of a name. */
const STAFF_WORDS = [
  "admin",
  "admins",
  "administrator",
  "moderator",
  "moderators",
  "siteadmin",
  "sysadmin",
  "theadmin",
  "staff",
  "administrador",
  "administrateur",
  "moderador",
  "moderateur",
  "админ",
  "администратор",
  "модератор",
  "管理员",
  "مشرف",
  "المشرف",
];
/** In a player's name these read as a title, as in "Mod Bob". A tournament may be the "Official Cup". */
const STAFF_TITLES = ["mod", "mods", "support", "official"];
const RESERVED = { params: { why: "reserved_name" } };

/** What a name looks like at a glance, so that "Adm1ral_" is seen to be "admiral". */
function outlineOf(name: string): string {
  const letters = visiblePartOf(name).replace(/[^\p{L}\p{N}]/gu, "");
  // The library takes the first for a v, and does not know the second.
  return inLatinLetters(letters.replace(/ν/g, "n").replace(/μ/g, "m"))
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[1l]/g, "i")
    .replace(/0/g, "o");
}

function passesFor(reserved: readonly string[], name: string): boolean {
  const outlines = [outlineOf(name), outlineOf(name.replace(/\d+$/, ""))];
  return reserved.some((each) => outlines.includes(outlineOf(each)));
}

function hasWordFrom(reserved: readonly string[], name: string): boolean {
  const words = name
    .replace(/[4@](?=\p{L})/gu, "a")
    .split(/[^\p{L}\p{N}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u);
  return [name, ...words].some((word) => passesFor(reserved, word));
}

type NameSchema = z.ZodType<string, string>;

function notAbusive(name: NameSchema): NameSchema {
  return name.refine((text) => !isAbusive(text), { params: { why: "abusive_name" } });
}

function fitForStrangers(name: NameSchema): NameSchema {
  return notAbusive(name).refine(
    (text) => !passesFor(STAFF_NAMES, text) && !hasWordFrom(STAFF_WORDS, text),
    RESERVED,
  );
}

/** For a tournament or a team. Only new names are checked, so those in use stay. */
export function publicName(min: number, max: number): NameSchema {
  return fitForStrangers(label(min, max)).meta({ minLength: min, maxLength: max });
}

/** A ship says nothing, so it cannot seem to speak for the site. */
export function newShipName(min: number, max: number): NameSchema {
  return notAbusive(label(min, max)).meta({ minLength: min, maxLength: max });
}

export function passesForComputer(name: string): boolean {
  return passesFor(PLAYERS_NAMES, name);
}

function isFreeForPlayers(name: string): boolean {
  return !passesForComputer(name) && !hasWordFrom(STAFF_TITLES, name);
}

/** Plain ASCII, since it is an address, and letters from other scripts can mimic a name. */
export const accountName = fitForStrangers(line(NAME_LENGTH.min, NAME_LENGTH.max))
  .refine((name) => /^[a-z\d][\w-]*$/i.test(name), { params: { why: "not_a_handle" } })
  .refine((name) => isFreeForPlayers(name) && !outlineOf(name).startsWith("guest"), RESERVED);

export const guestName = publicName(GUEST_NAME_LENGTH.min, GUEST_NAME_LENGTH.max).refine(
  isFreeForPlayers,
  RESERVED,
);

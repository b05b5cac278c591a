import { inPlainDigits } from "@/lib/protocol/digits";
import { levelOf } from "@/lib/protocol/levels";
import type { Person } from "@/lib/protocol/players";
import { isolated } from "@/lib/protocol/visible-text";
import { type Mode, standardShipNamed } from "@/lib/rules";
import type { Translator } from "./translator";

// Names that the site gave are translated. What people typed stays as they typed it.

export function shipName(t: Translator, stored: string): string {
  const ship = standardShipNamed(stored);
  return ship ? t(`names.ship.${ship}`) : isolated(stored);
}

/** The number in the name of a guest who has not chosen one. */
export function guestNumberOf({ kind, name }: Person): string | undefined {
  return kind === "guest" ? /^Guest (\d+)$/.exec(name)?.[1] : undefined;
}

/** For an element of its own, such as `<bdi>`. */
export function displayName(t: Translator, player: Person): string {
  const level = levelOf(player);
  if (level) return t(`names.level.${level}`);
  if (player.kind === "deleted") return t("names.anonymous");
  const number = guestNumberOf(player);
  return number ? t("names.guest", { number }) : player.name;
}

/** The other way: "Gast 4821" is stored as "Guest 4821". Any other name stays as it was typed. */
export function storedName(t: Translator, typed: string): string {
  const plain = inPlainDigits(typed).trim().toLowerCase();
  const [number] = /\d+/.exec(plain) ?? [];
  const unspaced = (name: string): string => name.replace(/\s/g, "").toLowerCase();
  const isGiven = number && unspaced(t("names.guest", { number })) === unspaced(plain);
  return isGiven ? `Guest ${number}` : typed;
}

/** For a place inside a sentence. */
export function playerName(t: Translator, player: Person): string {
  return isolated(displayName(t, player));
}

export function modeName(t: Translator, mode: Mode): string {
  return t(`names.mode.${mode}`);
}

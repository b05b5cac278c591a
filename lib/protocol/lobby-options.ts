import { z } from "zod";
import { LIMITS, MODES, PRESETS, type Rules } from "@/lib/rules";
import { armoury, land, rulesRecord, turnSeconds } from "./rules-input";

/** Rules as `packRules` writes them. */
const packedRules = rulesRecord
  .extend({
    land: z
      .string()
      .transform((text) => text.split("."))
      .pipe(land)
      .optional(),
    // Rules that were saved before there were weapons.
    weapons: armoury.prefault({}),
  })
  .transform((rules): Rules => rules);

// Each field falls back by itself, so one stale choice does not cost the others.
const gameOptions = z.object({
  first: z.enum(["me", "opponent", "random"]).catch("random"),
  turnSeconds: turnSeconds.nullable().catch(null),
  listed: z.boolean().catch(false),
  rated: z.boolean().catch(false),
  /** A handicap for the chooser, or below zero for their opponent. */
  headStart: z.int().min(-LIMITS.handicap.max).max(LIMITS.handicap.max).catch(0),
});

/** The options of invites and challenges stand at the top, and the computer has its own. */
const lobbyOptions = gameOptions.extend({
  mode: z.enum(MODES).catch("classic"),
  customRules: packedRules.catch(PRESETS.classic),
  computer: gameOptions.catch(gameOptions.parse({})),
});

export type GameOptions = z.output<typeof gameOptions>;

export type LobbyOptions = z.output<typeof lobbyOptions>;

export function readLobbyOptions(cookie: string | undefined): LobbyOptions {
  try {
    return lobbyOptions.parse(JSON.parse(cookie ?? "{}"));
  } catch {
    return lobbyOptions.parse({});
  }
}

/** The rules in a shared link, or null if it is damaged. */
export function readPackedRules(text: string): Rules | null {
  try {
    return packedRules.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

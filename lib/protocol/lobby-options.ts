import { z } from "zod";
import { MODES, PRESETS, type Rules } from "@/lib/rules";
import { armoury, rulesRecord, turnSeconds } from "./rules-input";

// Each field falls back by itself, so one stale choice does not cost the others.
const gameOptions = z.object({
  first: z.enum(["me", "opponent", "random"]).catch("random"),
  turnSeconds: turnSeconds.nullable().catch(null),
  listed: z.boolean().catch(false),
  rated: z.boolean().catch(false),
});

/** The options of invites and challenges stand at the top, and the computer has its own. */
const lobbyOptions = gameOptions.extend({
  mode: z.enum(MODES).catch("classic"),
  customRules: rulesRecord
    // Rules that were saved before there were weapons.
    .extend({ weapons: armoury.prefault({}) })
    .readonly()
    .catch({ ...PRESETS.classic, fleet: [...PRESETS.classic.fleet] }),
  computer: gameOptions.catch(gameOptions.parse({})),
});

export type GameOptions = z.output<typeof gameOptions>;

export type LobbyOptions = Omit<z.output<typeof lobbyOptions>, "customRules"> & {
  readonly customRules: Rules;
};

export function readLobbyOptions(cookie: string | undefined): LobbyOptions {
  try {
    return lobbyOptions.parse(JSON.parse(cookie ?? "{}"));
  } catch {
    return lobbyOptions.parse({});
  }
}

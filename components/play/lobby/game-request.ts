import { rulesForRequest } from "@/lib/client/rules-for-request";
import type { GameRequest } from "@/lib/client/use-enter-game";
import type { GameOptions, LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";
import type { Rules } from "@/lib/rules";
import { PRESETS } from "@/lib/rules";

export function mayRate(options: LobbyOptions, me: Identity | null): boolean {
  return me?.kind === "account" && options.mode !== "custom";
}

export function rulesIn({ mode, customRules }: LobbyOptions): Rules {
  return mode === "custom" ? customRules : PRESETS[mode];
}

export function gameRequest(
  { mode, customRules }: LobbyOptions,
  { first, turnSeconds, listed, rated, headStart }: GameOptions,
  opponent: GameRequest["opponent"],
): GameRequest {
  const rules = mode === "custom" ? rulesForRequest(customRules) : mode;
  const handicap = headStart ? [Math.max(headStart, 0), Math.max(-headStart, 0)] : undefined;
  return { opponent, rules, first, turnSeconds, listed, rated: rated && !handicap, handicap };
}

import { rulesForRequest } from "@/lib/client/rules-for-request";
import type { GameRequest } from "@/lib/client/use-enter-game";
import type { GameOptions, LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";

export function mayRate(options: LobbyOptions, me: Identity | null): boolean {
  return me?.kind === "account" && options.mode !== "custom";
}

export function gameRequest(
  { mode, customRules }: LobbyOptions,
  { first, turnSeconds, listed, rated }: GameOptions,
  opponent: GameRequest["opponent"],
): GameRequest {
  const rules = mode === "custom" ? rulesForRequest(customRules) : mode;
  return { opponent, rules, first, turnSeconds, listed, rated };
}

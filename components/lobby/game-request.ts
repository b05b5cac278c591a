import { type GameRequest, rulesForRequest } from "@/lib/client/use-enter-game";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";

export function mayRate(options: LobbyOptions, me: Identity | null): boolean {
  return me?.kind === "account" && options.mode !== "custom";
}

/** The request for a game under the remembered options. It is rated only if it can be. */
export function gameRequest(
  options: LobbyOptions,
  me: Identity | null,
  opponent: GameRequest["opponent"],
): GameRequest {
  const { mode, customRules, first, turnSeconds, listed } = options;
  const rules = mode === "custom" ? rulesForRequest(customRules) : mode;
  const isComputer = typeof opponent === "object" && "computer" in opponent;
  const rated = options.rated && mayRate(options, me) && !isComputer;
  return { opponent, rules, first, turnSeconds, listed, rated };
}

import { identityOf } from "@/lib/protocol/players";
import type { Rules } from "@/lib/rules";
import { seatBit } from "@/lib/server/games/game-repository";
import { fromJson } from "@/lib/server/platform/db/database";
import type { Reader } from "./inbox";
import type { OpenSeat } from "./open-seats";
import type { Challenge, GameStart, Notice, RematchNotice } from "./schemas";

export type Pending = Challenge | GameStart | RematchNotice;

const CLOSED = {
  challenge: "challenge_closed",
  game_start: "game_end",
  rematch_offer: "rematch_closed",
  rematch_start: "rematch_closed",
} as const;

/** For a reader of changes, such as a bot's stream. What has closed is told before what has opened. */
export function tellingChanges(
  wants: readonly Pending["type"][],
  hear: (notice: Notice) => void,
): Reader["tell"] {
  let told = new Map<string, Pending>();
  return (seats) => {
    const wanted = seats.flatMap(pendingIn).filter(({ type }) => wants.includes(type));
    const current = new Map(wanted.map((each) => [`${each.type} ${each.gameId}`, each]));
    for (const [key, { type, gameId }] of told) {
      if (!current.has(key)) hear({ type: CLOSED[type], gameId });
    }
    for (const [key, each] of current) if (!told.has(key)) hear(each);
    told = current;
  };
}

function pendingIn({ gameId, seat, phase, other, ...game }: OpenSeat): Pending[] {
  const opponent = identityOf(other);
  if (phase === "waiting") {
    const { inviteCode, turnSeconds, rated } = game;
    const rules = fromJson<Rules>(game.rules);
    return [
      { type: "challenge", gameId, inviteCode, challenger: opponent, rules, turnSeconds, rated },
    ];
  }
  if (phase === "over")
    return game.isAskedForRematch ? [{ type: "rematch_offer", gameId, opponent }] : [];

  const start: GameStart = { type: "game_start", gameId, seat };
  const awaitsFleet = phase === "placing" && (game.awaiting & seatBit(seat)) !== 0;
  const isNews = game.origin === "rematch" && awaitsFleet && opponent.kind !== "computer";
  return isNews ? [start, { type: "rematch_start", gameId, opponent }] : [start];
}

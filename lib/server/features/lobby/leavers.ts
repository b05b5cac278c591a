import { DAY_MS } from "@/lib/protocol/days";
import { type Outcome, otherSeat, type Seat } from "@/lib/rules";
import type { GameHook } from "@/lib/server/games/hooks";
import { endedEarly } from "@/lib/server/games/stored-game";
import type { Queries } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";

// A game that ends early moves no rating, so leaving one has another price: a wait for the next.

const FREE_LEAVINGS = 2;
const FIRST_WAIT_MS = 2 * 60_000;
const LONGEST_WAIT_MS = 60 * 60_000;

function leaversIn({ winner, reason, abort }: Outcome): readonly Seat[] {
  if (winner === null) return abort?.seats ?? [];
  return reason === "sunk" ? [] : [otherSeat(winner)];
}

export const markingLeavers: GameHook = {
  appliesTo: ({ origin }) => origin === "quick_play",
  async ended(queries, stored, outcome) {
    if (!endedEarly(stored)) return;
    const where = { gameId: stored.id, seat: { in: [...leaversIn(outcome)] } };
    await queries.seat.updateMany({ where, data: { leftEarly: true } });
  },
};

/** The wait runs from the last leaving, and doubles with each one in a day. */
export async function requireNoWait(queries: Queries, userId: string, now: number): Promise<void> {
  const { _count: leavings, _max: last } = await queries.seat.aggregate({
    where: { userId, leftEarly: true, endedAt: { gt: new Date(now - DAY_MS) } },
    _count: true,
    _max: { endedAt: true },
  });
  if (leavings <= FREE_LEAVINGS || !last.endedAt) return;
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (leavings - FREE_LEAVINGS - 1), LONGEST_WAIT_MS);
  const retryAfter = Math.ceil((last.endedAt.getTime() + wait - now) / 1000);
  if (retryAfter > 0) throw refused("too_often", { why: "left_early" }, { retryAfter });
}

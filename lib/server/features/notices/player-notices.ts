import type { PlayerNotice } from "@/lib/protocol/notice";
import { identityOf } from "@/lib/protocol/players";
import { byDeadline } from "@/lib/protocol/site";
import { isPlayedOverDays } from "@/lib/rules";
import { seatBit } from "@/lib/server/games/game-repository";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import type { OpenSeat } from "./open-seats";

/** In a game of days, a deadline is near from this long before it. */
export const DEADLINE_NEAR_MS = 6 * 60 * 60_000;

/** The most urgent first. Notices follow from the games, so one goes as soon as it no longer applies. */
export function noticesIn(seats: readonly OpenSeat[], clock: PlayClock): PlayerNotice[] {
  return seats.flatMap((seat) => noticeOf(seat, clock) ?? []).sort(byDeadline);
}

function noticeOf(open: OpenSeat, clock: PlayClock): PlayerNotice | null {
  const { gameId, seat, phase, origin, wakeAt, other, seenPhase } = open;
  // The computer waits for ever, but a tournament does not.
  if (other.kind === "computer" && !open.tournamentId) return null;
  const mustAct = (open.awaiting & seatBit(seat)) !== 0;
  const due = mustAct ? wakeAt : null;
  const facts = {
    gameId,
    phase,
    opponent: identityOf(other),
    atTable: open.atTable || undefined,
    tournamentId: open.tournamentId ?? undefined,
    deadline: due === null ? null : due + clock.downtime,
    deadlineNear: due !== null && isPlayedOverDays(open) && due - clock.now() <= DEADLINE_NEAR_MS,
  };

  if (phase === "waiting") return { type: "challenge", ...facts, inviteCode: open.inviteCode };
  if (open.isAskedForRematch) return { type: "rematch", ...facts };
  if (open.result) return { type: "game_over", ...facts, result: open.result };
  const wasWaiting = seat === 0 && (origin === "invite" || origin === "challenge");
  if (phase === "placing" && wasWaiting && seenPhase !== phase) return { type: "joined", ...facts };
  return mustAct ? { type: "your_turn", ...facts } : null;
}

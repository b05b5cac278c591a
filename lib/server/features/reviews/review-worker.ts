import { parOf, typicalPar } from "@/lib/ai/par";
import type { ReviewedGame } from "@/lib/ai/review/review";
import { countMoves, judgeMoves } from "@/lib/ai/review/review";
import type { CountedMove, PlayedMove, Review } from "@/lib/protocol/review";
import type { Seat } from "@/lib/rules";
import { boardOf, readShip, type ShipRecord } from "@/lib/rules";

export interface ReviewInput extends ReviewedGame {
  readonly moves: readonly PlayedMove[];
  readonly winner?: Seat | null;
  /** The chances from an earlier review of these moves, which then need no counting. */
  readonly counted?: readonly CountedMove[];
  /** Only for their pars. The shots are judged without them. */
  readonly fleets: readonly (readonly ShipRecord[] | null)[];
}

export interface ReviewTask extends ReviewInput {
  /** Shared with the main thread. Its one number is the progress, from 0 to 1. */
  readonly progress: Float32Array;
  /** Shared too. The main thread sets its one number to ask for the thread back. */
  readonly giveWay: Uint8Array;
}

class GaveWay extends Error {}

/** Null if it was asked to give way. */
export default function review({
  moves,
  winner,
  counted,
  fleets,
  progress,
  giveWay,
  ...game
}: ReviewTask): Review | null {
  const { rules } = game;
  function reach(share: number): void {
    if (Atomics.load(giveWay, 0)) throw new GaveWay();
    progress.fill(share);
  }

  try {
    const withChances = counted ?? countMoves(game, moves, (share) => reach(0.6 * share));
    const judgement = judgeMoves(game, withChances, (share) => reach(0.6 + 0.1 * share), winner);
    const pars = fleets.map((fleet, seat) => {
      const ships = fleet?.map(readShip);
      return ships
        ? parOf(rules, boardOf(ships), () => reach(0.7 + (0.2 * seat) / fleets.length))
        : null;
    });
    return {
      ...judgement,
      pars,
      typicalPar: pars.some(Boolean) ? typicalPar(rules, () => reach(0.9)) : null,
    };
  } catch (error) {
    if (error instanceof GaveWay) return null;
    throw error;
  }
}

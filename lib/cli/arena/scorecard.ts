import type { Hunt, Ship } from "@/lib/rules";
import { pointOf, shipAt } from "@/lib/rules";
import type { Summary } from "../statistics";
import { round, summarise } from "../statistics";

export interface Misses {
  /** Fired while no ship afloat was wounded. */
  readonly searching: number;
  readonly finishing: number;
}

export interface NumberedHunt {
  /** From 1. */
  readonly game: number;
  readonly hunt: Hunt;
}

export interface Figures extends Summary {
  readonly msPerMove: number;
  readonly meanTurns: number;
  readonly turnsStandardError: number;
}

/** One player's results. Games may come in any order, and only the worst are kept whole. */
export class Scorecard {
  readonly turns: number[] = [];
  readonly shots: number[] = [];
  worst: readonly NumberedHunt[] = [];
  thinkingMs = 0;
  readonly #misses = { searching: 0, finishing: 0 };

  constructor(private readonly worstKept = 0) {}

  record(index: number, played: NumberedHunt): void {
    const { moves } = played.hunt;
    this.turns[index] = moves.length;
    this.shots[index] = moves.reduce((sum, move) => sum + move.shots.length, 0);
    const { searching, finishing } = missesIn(played.hunt);
    this.#misses.searching += searching;
    this.#misses.finishing += finishing;
    this.worst = [...this.worst, played]
      .sort((a, b) => b.hunt.moves.length - a.hunt.moves.length || a.game - b.game)
      .slice(0, this.worstKept);
  }

  /** In a game, on average. */
  get misses(): Misses {
    const games = this.turns.length;
    return { searching: this.#misses.searching / games, finishing: this.#misses.finishing / games };
  }
}

export function figuresOf({
  shots,
  turns,
  thinkingMs,
}: Pick<Scorecard, "shots" | "turns" | "thinkingMs">): Figures {
  const inTurns = summarise(turns);
  return {
    ...summarise(shots),
    msPerMove: round(thinkingMs / (inTurns.mean * inTurns.games)),
    meanTurns: inTurns.mean,
    turnsStandardError: inTurns.standardError,
  };
}

export function missesIn({ board, moves }: Hunt): Misses {
  const misses = { searching: 0, finishing: 0 };
  const wounds = new Map<Ship, number>();
  for (const { shots } of moves) {
    // A turn's shots are all chosen before any is answered.
    const phase = [...wounds].some(([ship, hits]) => hits < ship.length)
      ? "finishing"
      : "searching";
    for (const { cell, result } of shots) {
      const ship = result !== "miss" && shipAt(board, pointOf(cell));
      if (ship) wounds.set(ship, (wounds.get(ship) ?? 0) + 1);
      else misses[phase]++;
    }
  }
  return misses;
}

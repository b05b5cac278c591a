import type { Level } from "@/lib/protocol/levels";
import type { Armoury, Game, Move, Random, Rules, Seat, Tracking, Turn } from "@/lib/rules";
import { atSeat, knowledgeOf, pick, shotsDueAt, targetsOf } from "@/lib/rules";
import { appraise } from "./admiral";
import { PLAYERS } from "./levels";
import type { Prior } from "./priors";
import type { Situation } from "./situation";

// At a table the computer chooses a rival by their boards alone. It is never told who they are.

/** Chances that are this near to the best count as equal, so that nobody is picked on for a hair. */
const AS_GOOD = 0.98;

export interface TableTurn {
  readonly rules: Rules;
  readonly weapons: Armoury;
  /** For each rival afloat: what is known of their board, and the shots due there. */
  readonly boards: readonly {
    readonly target: Seat;
    readonly tracking: Tracking;
    readonly shots: number;
  }[];
}

export interface AimedMove {
  readonly target: Seat;
  readonly move: Move;
}

/** All that the player of the turn under way is told. */
export function tableTurnOf(game: Game, turn: Turn): TableTurn {
  const boards = targetsOf(game, turn.seat).map((target) => ({
    target,
    tracking: atSeat(game.players, target).observations,
    shots: shotsDueAt(game, turn, target),
  }));
  return { rules: game.rules, weapons: atSeat(game.players, turn.seat).weapons, boards };
}

/** How much each level wants to fire at a board. */
const APPEAL: Readonly<Record<Level, (situation: Situation) => number>> = {
  random: () => 1,
  cadet: hasWoundedShip,
  captain: hasWoundedShip,
  admiral(situation) {
    const { chances, knowledge } = appraise(situation, situation.prior, situation.shots);
    return hitsInReach(chances, knowledge.canFireAt, situation.shots);
  },
};

function hasWoundedShip({ rules, tracking }: Situation): number {
  return Number(!knowledgeOf(rules, tracking).isHunting);
}

/** The hits that a turn's likeliest cells would give. */
export function hitsInReach(
  chances: Float64Array,
  canFireAt: (cell: number) => boolean,
  shots: number,
): number {
  const likeliest = chances
    .filter((_, cell) => canFireAt(cell))
    .sort()
    .slice(-shots);
  return likeliest.reduce((sum, chance) => sum + chance, 0);
}

export function playTurn(
  level: Level,
  { boards, ...own }: TableTurn,
  prior: Prior | undefined,
  random: Random,
): AimedMove {
  const situations = boards.map((board) => ({ ...own, ...board, prior }));
  const appeals = situations.map((situation) => (boards.length > 1 ? APPEAL[level](situation) : 1));
  const best = situations.filter(
    (_, index) => (appeals[index] as number) >= AS_GOOD * Math.max(...appeals),
  );
  const chosen = pick(random, best);
  return { target: chosen.target, move: PLAYERS[level](chosen, random) };
}

import {
  LESSON_KINDS,
  type Lesson,
  type LessonKind,
  type ReviewedMove,
} from "@/lib/protocol/review";
import type { Seat } from "@/lib/rules";

/** How much a fault of each kind counts. One that has a plain remedy teaches more. */
const USEFULNESS: Readonly<Record<LessonKind, number>> = {
  line: 3,
  wounded: 3,
  side: 1,
  no_room: 2,
  spacing: 1,
  cramped: 0.3,
  sighted: 3,
  weapon: 1,
  unused: 2,
  counts: 1,
  rival: 2,
};

/** A cell that only the full count rules out teaches a person little. */
const HARD_TO_SEE = 0.1;

export interface Instance extends Omit<Lesson, "times"> {
  /** About how many shots it gave away. */
  readonly loss: number;
  readonly times?: number;
}

/** One lesson for each kind of fault that a player made, the costliest kind first. */
export function lessonsOf(
  moves: readonly ReviewedMove[],
  seat: Seat,
  more: readonly Instance[] = [],
): Lesson[] {
  const instances = moves
    .flatMap((move, index) => (move.seat === seat ? faultsIn(move, index + 1) : []))
    .concat(more);
  return LESSON_KINDS.flatMap((kind) => {
    const repeats = instances.filter((each) => each.kind === kind);
    const [worst] = repeats.toSorted((a, b) => b.loss - a.loss);
    if (!worst) return [];
    const { loss: _, ...shown } = worst;
    const cost = USEFULNESS[kind] * repeats.reduce((sum, { loss }) => sum + loss, 0);
    return { cost, lesson: { times: repeats.length, ...shown } };
  })
    .sort((a, b) => b.cost - a.cost)
    .map(({ lesson }) => lesson);
}

function faultsIn({ shots, verdict, cell: aim }: ReviewedMove, move: number): Instance[] {
  if (verdict && aim) {
    const { grade, gain, best } = verdict;
    if (grade === "best" || grade === "good") return [];
    return [
      { move, kind: "weapon", better: [best.cell], cell: aim, loss: Math.max(best.gain - gain, 1) },
    ];
  }
  return shots.flatMap(({ cell, fault, quality }) => {
    if (!fault) return [];
    const loss = (1 - quality) * (fault.why === "crowding" ? HARD_TO_SEE : 1);
    return { move, kind: fault.kind, better: fault.better, cell, loss };
  });
}

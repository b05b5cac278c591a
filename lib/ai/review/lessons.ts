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
};

/** A cell that only the full count rules out teaches a person little. */
const HARD_TO_SEE = 0.1;

interface Instance extends Omit<Lesson, "times"> {
  /** The quality that the shot gave away. */
  readonly loss: number;
}

/** One lesson for each kind of fault that a player made, the costliest kind first. */
export function lessonsOf(moves: readonly ReviewedMove[], seat: Seat): Lesson[] {
  const instances = moves.flatMap((move, index) =>
    move.shots.flatMap(({ cell, fault, quality }): Instance[] =>
      fault && move.seat === seat
        ? [
            {
              move: index + 1,
              kind: fault.kind,
              better: fault.better,
              cell,
              loss: (1 - quality) * (fault.why === "crowding" ? HARD_TO_SEE : 1),
            },
          ]
        : [],
    ),
  );
  return LESSON_KINDS.flatMap((kind) => {
    const repeats = instances.filter((each) => each.kind === kind);
    const [worst] = repeats.toSorted((a, b) => b.loss - a.loss);
    if (!worst) return [];
    const { loss: _, ...shown } = worst;
    const cost = USEFULNESS[kind] * repeats.reduce((sum, { loss }) => sum + loss, 0);
    return { cost, lesson: { ...shown, times: repeats.length } };
  })
    .sort((a, b) => b.cost - a.cost)
    .map(({ lesson }) => lesson);
}

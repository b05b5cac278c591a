import type {
  CountedMove,
  Fault,
  LessonKind,
  ReviewedMove,
  ReviewedShot,
} from "@/lib/protocol/review";
import {
  formatCell,
  type Point,
  pointOf,
  type Random,
  type Rules,
  type Tracking,
} from "@/lib/rules";
import { cellOf, pointAt } from "../grid";
import { type Clues, cluesIn } from "./clues";
import { type Rating, raterFor } from "./quality";

// Bounds of a shot's quality.
const BEST_FROM = 0.97;
/** No fault is found in such a shot, so only such cells are offered as better. */
const FAULTLESS_FROM = 0.9;
const GOOD_FROM = 0.75;
const MISTAKE_BELOW = 0.6;

/** A shot is a mistake only if a better cell's chance was higher by this much. */
const MISTAKE_GAP = 0.25;
const MOST_BETTER_CELLS = 3;

interface Target extends Rating {
  readonly point: Point;
  readonly chance: number;
}

type Verdict = Pick<ReviewedShot, "grade" | "fault">;

/** Grades a move's shots, and every other cell that it could have tried. It reads no result of the move. */
export function gradeMove(
  rules: Rules,
  tracking: Tracking,
  move: CountedMove,
  random: Random,
): ReviewedMove {
  const byCell = Float64Array.from(move.chances, (chance) => chance ?? 0);
  const rate = raterFor(
    { rules, tracking, shots: move.shots.length },
    { byCell, exact: move.exact },
    random,
  );
  const fired = new Map(move.shots.map((shot) => [cellOf(rules, pointOf(shot.cell)), shot]));
  const targets = move.chances.map((chance, cell): Target | null => {
    if (chance === null) return null;
    const { quality, wasted } = fired.get(cell) ?? rate(cell);
    return { point: pointAt(rules, cell), chance, quality, wasted };
  });
  const faultless = targets
    .flatMap((target, cell) => (target && !fired.has(cell) ? target : []))
    .filter(({ quality, chance }) => quality >= FAULTLESS_FROM && chance > 0)
    .sort((a, b) => b.chance - a.chance);

  const judge = judgeFor(cluesIn(rules, tracking), faultless, move.hunting);
  const verdicts = targets.map((target) => target && judge(target));
  return {
    ...move,
    shots: [...fired].map(([cell, shot]) => ({ ...shot, ...(verdicts[cell] as Verdict) })),
    grades: verdicts.map((verdict) => verdict?.grade[0] ?? "-").join(""),
  };
}

function judgeFor(
  clues: Clues,
  faultless: readonly Target[],
  hunting: boolean,
): (target: Target) => Verdict {
  const onLines = faultless.filter(({ point }) => clues.lineAt(point).length > 0);
  const besideHits = faultless.filter(({ point }) => clues.hitBeside(point).length > 0);
  const spaced = faultless.filter(({ point }) => clues.missNear(point).length === 0);

  function faultOf(kind: LessonKind, better: readonly Target[], shown: readonly Point[]): Fault {
    return {
      kind,
      better: better.slice(0, MOST_BETTER_CELLS).map(({ point }) => formatCell(point)),
      clues: shown.map(formatCell),
      smallest: clues.smallest,
    };
  }

  /** Null unless the shot left a lead that one of the better cells followed. */
  function neglect(
    kind: LessonKind,
    target: Target,
    better: readonly Target[],
    leadAt: (point: Point) => Point[],
  ): Verdict | null {
    const [best] = better;
    if (hunting || !best || leadAt(target.point).length > 0) return null;
    const isGrave = target.quality < MISTAKE_BELOW && best.chance - target.chance >= MISTAKE_GAP;
    return {
      grade: isGrave ? "mistake" : "weak",
      fault: faultOf(kind, better, leadAt(best.point)),
    };
  }

  return (target) => {
    const { point, quality, chance, wasted } = target;
    if (wasted) {
      return {
        grade: "mistake",
        fault: { ...faultOf("no_room", faultless, []), why: clues.whyNoRoom(point) },
      };
    }
    if (quality >= FAULTLESS_FROM) return { grade: quality >= BEST_FROM ? "best" : "good" };

    const likelier = (cells: readonly Target[]): Target[] =>
      cells.filter((each) => each.chance > chance);
    const tooNear = clues.missNear(point);
    if (hunting && tooNear.length > 0 && likelier(spaced).length > 0) {
      return { grade: "weak", fault: faultOf("spacing", likelier(spaced), tooNear) };
    }
    if (quality >= GOOD_FROM || likelier(faultless).length === 0) return { grade: "good" };
    return (
      neglect("line", target, likelier(onLines), clues.lineAt) ??
      neglect("wounded", target, likelier(besideHits), clues.hitBeside) ?? {
        grade: "weak",
        fault: faultOf("cramped", likelier(faultless), []),
      }
    );
  };
}

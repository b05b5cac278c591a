import type { CountedMove, Fault, Grade, ReviewedMove, ReviewedShot } from "@/lib/protocol/review";
import { cellOf, formatCell, type Point, pointAt, pointOf, type Random } from "@/lib/rules";
import type { Position } from "../situation";
import { type Clues, cluesIn } from "./clues";
import { type Rating, raterFor, rounded } from "./quality";

// Bounds of a shot's quality.
const BEST_FROM = 0.97;
/** No fault is found in such a shot, so only such cells are offered as better. */
const FAULTLESS_FROM = 0.9;
const GOOD_FROM = 0.75;
const MISTAKE_BELOW = 0.6;

/** A shot is a mistake only if a better cell's chance was higher by this much. */
const MISTAKE_GAP = 0.25;
const MOST_BETTER_CELLS = 3;
/** Sampled chances wander, so in open water only a shot under this is held against anyone. */
const SAMPLED_FAULT_BELOW = 0.6;
/** A cell with this chance is never a poor choice, and no volley should leave it out. */
const LIKELY = 0.5;

interface Target extends Rating {
  readonly point: Point;
  readonly chance: number;
}

type Verdict = Pick<ReviewedShot, "grade" | "fault">;

/** Grades a move's shots, and every other cell that it could have tried. It reads no result of the move. */
export function gradeMove(position: Position, move: CountedMove, random: Random): ReviewedMove {
  const { rules } = position;
  const byCell = Float64Array.from(move.chances, (chance) => chance ?? 0);
  const rate = raterFor({ ...position, shots: move.shots.length }, byCell, random);
  const fired = new Map(move.shots.map((shot) => [cellOf(rules, pointOf(shot.cell)), shot]));
  const rated = move.chances.map((chance, cell): Target | null => {
    if (chance === null) return null;
    const { quality, wasted } = fired.get(cell) ?? rate(cell);
    return { point: pointAt(rules, cell), chance, quality, wasted };
  });
  // Under counts a likely cell can wait for one that tells more, though not for one that is known to be empty.
  const isCharged = ({ chance }: Target): boolean =>
    rules.announce === "counts" ? chance === 0 : chance < LIKELY;
  const targets =
    move.shots.length > 1 ? chargeForSkipped(rated, [...fired.keys()], isCharged) : rated;
  // A volley's own cells are taken. A lone shot's cell is what a retry must be measured against.
  const isTaken = (cell: number): boolean => fired.size > 1 && fired.has(cell);
  const faultless = targets
    .flatMap((target, cell) => (target && !isTaken(cell) ? target : []))
    .filter(({ quality, chance }) => quality >= FAULTLESS_FROM && chance > 0)
    .sort((a, b) => b.chance - a.chance);

  const judge = judgeFor(cluesIn(position), faultless, move);
  const verdicts = targets.map((target) => target && judge(target));
  return {
    ...move,
    shots: [...fired].map(([cell, shot]) => ({
      ...shot,
      quality: (targets[cell] as Target).quality,
      ...(verdicts[cell] as Verdict),
    })),
    grades: verdicts.map((verdict) => verdict?.grade[0] ?? "-").join(""),
  };
}

/**
 * A volley's shots are rated against its Nth best cell, which would let it skip the very best. So for
 * each likely cell that it left, one of its unlikeliest shots is rated against that cell.
 */
function chargeForSkipped(
  targets: readonly (Target | null)[],
  fired: readonly number[],
  isCharged: (target: Target) => boolean,
): (Target | null)[] {
  const chanceAt = (cell: number): number => targets[cell]?.chance ?? 0;
  const skipped = [...targets.keys()]
    .filter((cell) => !fired.includes(cell) && chanceAt(cell) >= LIKELY + MISTAKE_GAP)
    .map(chanceAt)
    .sort((a, b) => b - a);
  const unlikeliest = fired.toSorted((a, b) => chanceAt(a) - chanceAt(b));
  return targets.map((target, cell) => {
    const against = skipped[Math.max(unlikeliest.indexOf(cell), 0)];
    if (!target || !against || !isCharged(target)) return target;
    return { ...target, quality: Math.min(target.quality, rounded(target.chance / against)) };
  });
}

function judgeFor(
  clues: Clues,
  faultless: readonly Target[],
  { hunting, exact }: CountedMove,
): (target: Target) => Verdict {
  const sighted = faultless.filter(({ point }) => clues.sightedAt(point).length > 0);
  const onLines = faultless.filter(({ point }) => clues.lineAt(point).length > 0);
  const besideHits = faultless.filter(({ point }) => clues.hitBeside(point).length > 0);
  const spaced = faultless.filter(({ point }) => clues.missNear(point).length === 0);

  function faultOf(kind: Fault["kind"], better: readonly Target[], shown: readonly Point[]): Fault {
    return {
      kind,
      better: better.slice(0, MOST_BETTER_CELLS).map(({ point }) => formatCell(point)),
      clues: shown.map(formatCell),
      smallest: clues.smallest,
    };
  }

  /** Null unless the shot left a lead that one of the better cells followed. */
  function neglect(
    kind: Fault["kind"],
    target: Target,
    better: readonly Target[],
    leadAt: (point: Point) => Point[],
  ): Verdict | null {
    const [best] = better;
    if (hunting || !best || leadAt(target.point).length > 0) return null;
    return { grade: gravityOf(target, best), fault: faultOf(kind, better, leadAt(best.point)) };
  }

  return (target) => {
    const { point, quality, chance, wasted } = target;
    if (wasted) {
      const [why, hits] = clues.whyNoRoom(point);
      return { grade: "mistake", fault: { ...faultOf("no_room", faultless, hits), why } };
    }
    if (quality >= FAULTLESS_FROM) return { grade: quality >= BEST_FROM ? "best" : "good" };

    if (chance >= LIKELY || (hunting && !exact && quality >= SAMPLED_FAULT_BELOW))
      return { grade: "good" };

    const likelier = (cells: readonly Target[]): Target[] =>
      cells.filter((each) => each.chance > chance);
    if (!hunting && clues.isCounted) {
      const better = likelier(faultless);
      return quality >= MISTAKE_BELOW || better.length === 0
        ? { grade: "good" }
        : { grade: "weak", fault: faultOf("counts", better, []) };
    }
    const tooNear = clues.missNear(point);
    if (hunting && tooNear.length > 0 && likelier(spaced).length > 0) {
      return { grade: "weak", fault: faultOf("spacing", likelier(spaced), tooNear) };
    }
    // Leaving a lead is the same fault however likely the other cell was.
    const neglected =
      neglect("sighted", target, likelier(sighted), clues.sightedAt) ??
      neglect("line", target, likelier(onLines), clues.lineAt) ??
      neglect("wounded", target, likelier(besideHits), clues.hitBeside);
    if (neglected) return neglected;

    const better = likelier(faultless);
    const [best] = better;
    if (quality >= GOOD_FROM || !best) return { grade: "good" };
    const wound = hunting ? [] : clues.hitBeside(point);
    return wound.length > 0
      ? { grade: gravityOf(target, best), fault: faultOf("side", better, wound) }
      : { grade: "weak", fault: faultOf("cramped", better, []) };
  };
}

function gravityOf({ quality, chance }: Target, better: Target): Grade {
  return quality < MISTAKE_BELOW && better.chance - chance >= MISTAKE_GAP ? "mistake" : "weak";
}

import {
  covers,
  type Direction,
  type Hull,
  type Point,
  type ShipKind,
  type ShotResult,
  type Size,
  samePoint,
} from "@/lib/rules";
import { shipName } from "@/lib/words/names";
import type { Words } from "@/lib/words/words";

export interface ChartShip extends ShipKind, Hull {
  readonly art: ShipArt;
  /** "revealed" is an enemy ship that survived, and "misplaced" one that may not lie there. */
  readonly look: "afloat" | "sunk" | "revealed" | "misplaced";
  /** Sunk in the last turn. */
  readonly sinking?: boolean;
}

export type ShipArt = "boat" | "submarine" | "carrier" | "gunship";

export interface ChartMark {
  readonly point: Point;
  /** "wreck" is a hit that a wreck's picture stands for. "empty" is untried, but known to be water. A radar showed the last two. */
  readonly kind: ShotResult | "wreck" | "empty" | "sighted" | "clear";
  /** The ship that the answer named. */
  readonly ship?: string;
  readonly latest?: boolean;
}

export interface ChartEffect {
  readonly weapon: "bomb" | "torpedo" | "radar";
  readonly point: Point;
  readonly direction?: Direction;
  /** How many cells a torpedo ran. */
  readonly distance: number;
  /** Tells one use from the next. */
  readonly key: number;
}

/** What to draw on one board. The board itself knows no rules. */
export interface Chart extends Size {
  readonly ships: readonly ChartShip[];
  readonly marks: readonly ChartMark[];
  /** The weapon of the last turn. */
  readonly effect?: ChartEffect;
}

/** What is drawn at a point, for someone who cannot see the board. */
export function describePoint(t: Words, chart: Chart, point: Point): string[] {
  const mark = chart.marks.find((each) => samePoint(each.point, point));
  const ship = chart.ships.find((each) => covers(each, point))?.name ?? mark?.ship;
  const facts = [ship && shipName(t, ship), mark && t(`board.mark.${mark.kind}`)].flatMap(
    (fact) => fact || [],
  );
  return facts.length > 0 ? facts : [t("board.untried")];
}

import {
  covers,
  type Direction,
  type Point,
  type ShipKind,
  type ShipPosition,
  type ShotResult,
  type Size,
  samePoint,
} from "@/lib/rules";
import { shipName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";

export interface DisplayedShip extends ShipKind, ShipPosition {
  readonly art: ShipArt;
  /** "revealed" is an enemy ship that survived, and "misplaced" one that may not lie there. */
  readonly look: "afloat" | "sunk" | "revealed" | "misplaced";
  /** Sunk in the last turn. */
  readonly sinking?: boolean;
}

export type ShipArt = "boat" | "submarine" | "carrier" | "gunship";

export interface DisplayedMark {
  readonly point: Point;
  /** "wreck" is a hit that a wreck's picture stands for. "empty" is untried, but known to be water. A radar showed the last two. */
  readonly kind: ShotResult | "wreck" | "empty" | "sighted" | "clear";
  /** The ship that the answer named. */
  readonly ship?: string;
  readonly latest?: boolean;
}

export interface DisplayedEffect {
  readonly weapon: "bomb" | "torpedo" | "radar";
  readonly point: Point;
  readonly direction?: Direction;
  /** How many cells a torpedo ran. */
  readonly distance: number;
  /** Tells one use from the next. */
  readonly key: number;
}

/** What to draw on one board. The board itself knows no rules. */
export interface BoardDisplay extends Size {
  readonly ships: readonly DisplayedShip[];
  readonly marks: readonly DisplayedMark[];
  /** The weapon of the last turn. */
  readonly effect?: DisplayedEffect;
}

/** What is drawn at a point, for someone who cannot see the board. */
export function describePoint(t: Translator, display: BoardDisplay, point: Point): string[] {
  const mark = display.marks.find((each) => samePoint(each.point, point));
  const ship = display.ships.find((each) => covers(each, point))?.name ?? mark?.ship;
  const facts = [ship && shipName(t, ship), mark && t(`board.mark.${mark.kind}`)].flatMap(
    (fact) => fact || [],
  );
  return facts.length > 0 ? facts : [t("board.untried")];
}

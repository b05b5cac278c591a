import type { SeaMap } from "@/lib/rules";
import {
  covers,
  type Direction,
  includesPoint,
  isLand,
  type Point,
  type ShipKind,
  type ShipPosition,
  type ShotResult,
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

/** Shots that were answered together. Its number is its place among the salvoes, from 1. */
export interface DisplayedSalvo {
  readonly points: readonly Point[];
  readonly hits: number;
  readonly sunk: readonly string[];
}

/** What to draw on one board. The board itself knows no rules. */
export interface BoardDisplay extends SeaMap {
  /** Only where shots are counted. */
  readonly salvoes?: readonly DisplayedSalvo[];
  readonly ships: readonly DisplayedShip[];
  readonly marks: readonly DisplayedMark[];
  /** The weapon of the last turn. */
  readonly effect?: DisplayedEffect;
}

/** What is drawn at a point, for someone who cannot see the board. */
export function describePoint(t: Translator, display: BoardDisplay, point: Point): string[] {
  if (isLand(display, point)) return [t("board.land")];
  const mark = display.marks.find((each) => samePoint(each.point, point));
  const ship = display.ships.find((each) => covers(each, point))?.name ?? mark?.ship;
  const number = salvoAt(display, point);
  const salvo = display.salvoes?.[number - 1];
  const facts = [
    ship && shipName(t, ship),
    mark && mark.kind !== "unknown" && t(`board.mark.${mark.kind}`),
    salvo && t("board.inSalvo", { number, hits: salvo.hits, shots: salvo.points.length }),
  ].flatMap((fact) => fact || []);
  return facts.length > 0 ? facts : [t("board.untried")];
}

/** The number of the salvo that tried a point, or 0. */
export function salvoAt({ salvoes = [] }: BoardDisplay, point: Point): number {
  return salvoes.findIndex((salvo) => includesPoint(salvo.points, point)) + 1;
}

import type {
  BoardDisplay,
  DisplayedEffect,
  DisplayedMark,
  DisplayedShip,
  ShipArt,
} from "@/components/board/drawing/board-display";
import type { View } from "@/lib/protocol/view";
import type { Shot, SightingRecord } from "@/lib/rules";
import {
  covers,
  hasTried,
  knownWaters,
  type MoveRecord,
  observationsIn,
  type Point,
  pointOf,
  type Rules,
  readShip,
  rivalOf,
  type ShipKind,
  type ShipPosition,
  type ShipRecord,
  type ShotRecord,
  samePoint,
  shotsIn,
  sightingsIn,
  standardShipNamed,
} from "@/lib/rules";

export interface WatersShown {
  /** Null if the viewer may not see it, and then only its wrecks are drawn. */
  readonly fleet: readonly ShipRecord[] | null;
  /** The shots fired at these waters. */
  readonly shots: readonly ShotRecord[];
  /** How many of those came in the last turn. */
  readonly latest?: number;
  readonly sightings?: readonly SightingRecord[];
  /** The last turn, for its weapon. */
  readonly lastMove?: MoveRecord & { readonly version: number };
  readonly survivors?: "afloat" | "revealed";
}

/** Turns what the rules know of some waters into what a board is told to draw. */
export function displayOf(rules: Rules, waters: WatersShown): BoardDisplay {
  const { fleet, latest = 0, survivors = "afloat" } = waters;
  const tracking = observationsIn(waters);
  const shots = shotsIn(tracking);
  const lastTurn = shots.slice(shots.length - latest);
  const known = knownWaters(rules, tracking, fleet?.map(readShip) ?? null);

  const ships = known.ships.map(
    ({ sunk, ...ship }): DisplayedShip => ({
      ...ship,
      art: artOf(ship),
      look: sunk ? "sunk" : survivors,
      sinking: sunk && lastTurn.some((shot) => covers(ship, shot.point)),
    }),
  );
  const wrecks = known.ships.filter((ship) => ship.sunk);
  const shotMarks = shots.map(
    ({ point, result, ship }, order): DisplayedMark => ({
      point,
      ship,
      kind: wrecks.some((wreck) => covers(wreck, point)) ? "wreck" : result,
      latest: order >= shots.length - latest,
    }),
  );
  const radarMarks = sightingsIn(tracking)
    .map(
      ({ point, holdsShip }): DisplayedMark => ({ point, kind: holdsShip ? "sighted" : "clear" }),
    )
    .filter(({ point }) => !hasTried(tracking, point));
  const isUnseen = (point: Point): boolean =>
    !radarMarks.some((mark) => samePoint(mark.point, point));
  const emptyMarks = known.empty
    .filter(isUnseen)
    .map((point): DisplayedMark => ({ point, kind: "empty" }));
  return {
    rows: rules.rows,
    columns: rules.columns,
    ships,
    marks: [...emptyMarks, ...radarMarks, ...shotMarks],
    effect: effectOf(waters, lastTurn),
  };
}

function effectOf(
  { lastMove }: WatersShown,
  lastTurn: readonly Shot[],
): DisplayedEffect | undefined {
  if (!lastMove?.weapon || !lastMove.cell) return undefined;
  const { weapon, direction, version } = lastMove;
  const point = pointOf(lastMove.cell);
  const end = lastTurn.at(-1)?.point ?? point;
  const distance = Math.abs(end.row - point.row) + Math.abs(end.column - point.column);
  return { weapon, point, direction, distance, key: version };
}

/** Each seat's waters, as far as a view shows them. */
export function displaysOf({ rules, players }: View): readonly BoardDisplay[] {
  return players.map((_, seat) =>
    displayOf(rules, {
      fleet: players[seat]?.fleet ?? null,
      shots: players[rivalOf({ players }, seat)]?.shots ?? [],
    }),
  );
}

/** A fleet that nobody has fired at. */
export function displayOfLayout(rules: Rules, positions: readonly ShipPosition[]): BoardDisplay {
  const ships = positions.map((position, index): DisplayedShip => {
    const ship = { ...position, name: rules.fleet[index]?.name ?? "" };
    return { ...ship, art: artOf(ship), look: "afloat" };
  });
  return { rows: rules.rows, columns: rules.columns, ships, marks: [] };
}

export function artOf({ name, length }: ShipKind): ShipArt {
  if (length === 1) return "boat";
  const standard = standardShipNamed(name);
  // A player's own name for a ship is all that can hint at its kind.
  if (standard ? standard === "submarine" : /sub|u-?boat/i.test(name)) return "submarine";
  return length >= 5 ? "carrier" : "gunship";
}

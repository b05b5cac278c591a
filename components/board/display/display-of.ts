import type {
  BoardDisplay,
  DisplayedEffect,
  DisplayedMark,
  DisplayedSalvo,
  DisplayedShip,
  ShipArt,
} from "@/components/board/drawing/board-display";
import type { View } from "@/lib/protocol/view";
import type { SeaMap, Shot, ShotResult, ShotsAtBoard, TurnRecord } from "@/lib/rules";
import {
  covers,
  distanceBetween,
  hasTried,
  isLand,
  knownWaters,
  type MoveRecord,
  observationsIn,
  type Point,
  pointOf,
  type Rules,
  readShip,
  readShot,
  type ShipKind,
  type ShipPosition,
  type ShipRecord,
  samePoint,
  shotsAt,
  shotsIn,
  sightingsIn,
  standardShipNamed,
} from "@/lib/rules";

export interface WatersShown extends ShotsAtBoard {
  /** Null if the viewer may not see it, and then only its wrecks are drawn. */
  readonly fleet: readonly ShipRecord[] | null;
  /** How many of the shots came in the last turn. */
  readonly latest?: number;

  /** The last turn, for its weapon. */
  readonly lastMove?: MoveRecord & { readonly version: number };
  readonly survivors?: "afloat" | "revealed";
}

/** Turns what the rules know of some waters into what a board is told to draw. */
export function displayOf(rules: Rules, waters: WatersShown): BoardDisplay {
  const { fleet, latest = 0, survivors = "afloat" } = waters;
  const tracking = observationsIn(rules, waters);
  // Without the fleet, only what the shooter was told is drawn.
  const shots = fleet ? waters.shots.map(readShot) : shotsIn(tracking);
  const isCounted =
    rules.announce === "counts" && (!fleet || shots.some((shot) => shot.result === "unknown"));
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
  /** A radar can show what a counted shot left unknown. */
  function settled(point: Point, result: ShotResult): ShotResult {
    const sighting =
      result === "unknown" && sightingsIn(tracking).find((each) => samePoint(each.point, point));
    if (!sighting) return result;
    return sighting.holdsShip ? "hit" : "miss";
  }

  const shotMarks = shots.map(
    ({ point, result, ship }, order): DisplayedMark => ({
      point,
      ship,
      kind: wrecks.some((wreck) => covers(wreck, point)) ? "wreck" : settled(point, result),
      latest: order >= shots.length - latest,
    }),
  );
  const radarMarks = sightingsIn(tracking)
    .map(
      ({ point, holdsShip }): DisplayedMark => ({ point, kind: holdsShip ? "sighted" : "clear" }),
    )
    .filter(({ point }) => !hasTried(tracking, point) && !isLand(rules, point));
  const isUnseen = (point: Point): boolean =>
    !radarMarks.some((mark) => samePoint(mark.point, point));
  const emptyMarks = known.empty
    .filter(isUnseen)
    .map((point): DisplayedMark => ({ point, kind: "empty" }));
  return {
    ...mapOf(rules),
    salvoes: isCounted && waters.turns ? salvoesIn(waters.turns) : undefined,
    ships,
    marks: [...emptyMarks, ...radarMarks, ...shotMarks],
    effect: effectOf(waters, lastTurn),
  };
}

function mapOf({ rows, columns, land }: SeaMap): SeaMap {
  return { rows, columns, land };
}

/** A torpedo, or a single shot, is told in full and needs no number. */
function salvoesIn(turns: readonly TurnRecord[]): DisplayedSalvo[] {
  return turns
    .filter(({ cells, weapon }) => cells.length > 1 && weapon !== "torpedo")
    .map(({ cells, hits, sunk }) => ({ points: cells.map(pointOf), hits, sunk }));
}

function effectOf(
  { lastMove }: WatersShown,
  lastTurn: readonly Shot[],
): DisplayedEffect | undefined {
  if (!lastMove?.weapon || !lastMove.cell) return undefined;
  const { weapon, direction, version } = lastMove;
  const point = pointOf(lastMove.cell);
  const end = lastTurn.at(-1)?.point ?? point;
  const distance = distanceBetween(point, end);
  return { weapon, point, direction, distance, key: version };
}

/** Each seat's waters, as far as a view shows them. */
export function displaysOf({ rules, players }: View): readonly BoardDisplay[] {
  return players.map((_, seat) =>
    displayOf(rules, {
      fleet: players[seat]?.fleet ?? null,
      ...shotsAt({ players }, seat),
    }),
  );
}

/** A fleet that nobody has fired at. */
export function displayOfLayout(rules: Rules, positions: readonly ShipPosition[]): BoardDisplay {
  const ships = positions.map((position, index): DisplayedShip => {
    const ship = {
      ...(rules.fleet[index] as ShipKind),
      points: position.points,
      direction: position.direction,
    };
    return { ...ship, art: artOf(ship), look: "afloat" };
  });
  return { ...mapOf(rules), ships, marks: [] };
}

export function artOf({ name, length }: ShipKind): ShipArt {
  if (length === 1) return "boat";
  const standard = standardShipNamed(name);
  // A player's own name for a ship is all that can hint at its kind.
  if (standard ? standard === "submarine" : /sub|u-?boat/i.test(name)) return "submarine";
  return length >= 5 ? "carrier" : "gunship";
}

import {
  covers,
  findWrecks,
  forEachSeat,
  type Hull,
  otherSeat,
  type Pair,
  type Point,
  pointKey,
  pointsOf,
  provenEmpty,
  type Rules,
  readShip,
  readShot,
  type ShipKind,
  type ShipRecord,
  type ShotRecord,
  type ShotResult,
  type Size,
  type View,
} from "@/lib/rules";

export interface ChartShip extends ShipKind, Hull {
  /** "revealed" is an enemy ship that survived, and "misplaced" one that may not lie there. */
  readonly look: "afloat" | "sunk" | "revealed" | "misplaced";
  /** Sunk in the last turn. */
  readonly sinking?: boolean;
}

export interface ChartMark {
  readonly point: Point;
  /** "empty" is untried, but known to be water. */
  readonly kind: ShotResult | "empty";
  /** The ship that the answer named. */
  readonly ship?: string;
  readonly latest?: boolean;
}

/** What to draw on one board. The board itself knows no rules. */
export interface Chart extends Size {
  readonly ships: readonly ChartShip[];
  readonly marks: readonly ChartMark[];
}

export interface Waters {
  /** Null if the viewer may not see it, and then only its wrecks are drawn. */
  readonly fleet: readonly ShipRecord[] | null;
  /** The shots fired at these waters. */
  readonly shots: readonly ShotRecord[];
  /** How many of those came in the last turn. */
  readonly latest?: number;
  readonly survivors?: "afloat" | "revealed";
}

export function chartOf(rules: Rules, waters: Waters): Chart {
  const { fleet, latest = 0, survivors = "afloat" } = waters;
  const tracking = waters.shots.map(readShot);
  const struck = new Set(tracking.map((shot) => pointKey(shot.point)));
  const lastTurn = tracking.slice(tracking.length - latest);
  const ships = (fleet?.map(readShip) ?? findWrecks(rules, tracking)).map((ship): ChartShip => {
    const sunk = pointsOf(ship).every((point) => struck.has(pointKey(point)));
    const sinking = sunk && lastTurn.some((shot) => covers(ship, shot.point));
    return { ...ship, look: sunk ? "sunk" : survivors, sinking };
  });
  const wrecks = ships.filter((ship) => ship.look === "sunk");
  const shotMarks = tracking.map(
    ({ point, result, ship }, order): ChartMark => ({
      point,
      ship,
      kind: wrecks.some((wreck) => covers(wreck, point)) ? "sunk" : result,
      latest: order >= tracking.length - latest,
    }),
  );
  const emptyMarks = provenEmpty(rules, tracking, wrecks).map(
    (point): ChartMark => ({ point, kind: "empty" }),
  );
  return { rows: rules.rows, columns: rules.columns, ships, marks: [...emptyMarks, ...shotMarks] };
}

/** Each seat's waters, as far as a view shows them. */
export function chartsOf({ rules, players }: View): Pair<Chart> {
  return forEachSeat((seat) =>
    chartOf(rules, {
      fleet: players[seat]?.fleet ?? null,
      shots: players[otherSeat(seat)]?.shots ?? [],
    }),
  );
}

/** A fleet that nobody has fired at. */
export function chartOfLayout(rules: Rules, hulls: readonly Hull[]): Chart {
  const ships = hulls.map(
    (hull, index): ChartShip => ({ ...hull, name: rules.fleet[index]?.name ?? "", look: "afloat" }),
  );
  return { rows: rules.rows, columns: rules.columns, ships, marks: [] };
}

const MARK_WORDS = { miss: "miss", hit: "hit", sunk: "sunk", empty: "no ship fits" } as const;

/** What lies at a point, for someone who cannot see the board. */
export function describePoint(chart: Chart, point: Point): string {
  const mark = chart.marks.find((each) => pointKey(each.point) === pointKey(point));
  const ship = chart.ships.find((each) => covers(each, point))?.name ?? mark?.ship;
  const words = [ship, mark && MARK_WORDS[mark.kind]].filter(Boolean);
  return words.length > 0 ? words.join(", ") : "untried";
}

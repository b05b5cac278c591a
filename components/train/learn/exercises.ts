import type { Candidate, Rules } from "@/lib/rules";
import {
  accepted,
  allPoints,
  boardFromText,
  boardWith,
  cellsInFleet,
  covers,
  explainsAlone,
  fireInHunt,
  type Hunt,
  hasTried,
  huntOf,
  knowledgeOf,
  leadsIn,
  neighbours,
  type Point,
  PRESETS,
  placesOf,
  pointOf,
  type ShipKind,
  shotsDue,
  shotsIn,
  standardShip,
} from "@/lib/rules";
import type { Topic } from "./course";

/** Why a pick is not fired. The player is told, and picks again. */
export type Objection =
  "notBeside" | "offLine" | "noRoom" | "offPattern" | "fewWays" | "notSure" | "againstCounts";

export interface Exercise {
  /** Names its sentences in the catalogue. */
  readonly name:
    | "sink"
    | "beside"
    | "otherEnd"
    | "cornered"
    | "pairs"
    | "threes"
    | "gap"
    | "middle"
    | "widest"
    | "bridge"
    | "boxedIn"
    | "twoCounts";
  readonly start: Hunt;
  readonly goal: "sink" | "hit" | "one shot";
  /** A lone ship may move, within what the shots allow, so that a lesson never turns on luck. */
  readonly ship?: "dodges" | "obliges";
  readonly objection?: (hunt: Hunt, point: Point) => Objection | null;
}

const [destroyer, cruiser, battleship, carrier] = [
  standardShip("destroyer", 2),
  standardShip("cruiser", 3),
  standardShip("battleship", 4),
  standardShip("carrier", 5),
];

function hunt(
  side: number,
  fleet: readonly ShipKind[],
  places: string,
  shots = "",
  more: Partial<Rules> = {},
): Hunt {
  const rules = { ...PRESETS.classic, rows: side, columns: side, fleet, ...more };
  return huntOf(rules, boardFromText(rules, places), shots ? shots.split(" ").map(pointOf) : []);
}

/** After some counted salvoes of three, the player goes on a shot at a time. */
function afterSalvoes(side: number, ship: ShipKind, place: string, shots: string): Hunt {
  const start = hunt(side, [ship], place, shots, { announce: "counts", shots: 3 });
  return { ...start, rules: { ...start.rules, shots: 1 } };
}

/** Where a lone ship could still lie. */
function placesLeft({ rules, tracking }: Hunt): Candidate[] {
  const knowledge = knowledgeOf(rules, tracking);
  return knowledge.afloat
    .flatMap((ship) => placesOf(ship, leadsIn(knowledge)))
    .filter((candidate) => explainsAlone(knowledge, candidate))
    .sort((a, b) => a.index - b.index);
}

export function waysAcross(current: Hunt, point: Point): number {
  return placesLeft(current).filter((place) => covers(place, point)).length;
}

function followsUp(current: Hunt, point: Point): Objection | null {
  const hits = shotsIn(current.tracking).filter((shot) => shot.result === "hit");
  const isBeside = neighbours(current.rules, point).some((each) => hasTried(hits, each));
  if (!isBeside) return "notBeside";
  if (waysAcross(current, point) > 0) return null;
  return hits.length > 1 ? "offLine" : "noRoom";
}

/** The pattern is every Nth diagonal, and the first shot lies on it. */
function keepsPattern({ rules, tracking }: Hunt, point: Point): Objection | null {
  const [first] = shotsIn(tracking);
  const diagonal = ({ row, column }: Point): number => (row + column) % cellsInFleet(rules);
  return first && diagonal(point) !== diagonal(first.point) ? "offPattern" : null;
}

function hasRoom(current: Hunt, point: Point): Objection | null {
  return waysAcross(current, point) === 0 ? "noRoom" : null;
}

function hasMostRoom(current: Hunt, point: Point): Objection | null {
  const most = Math.max(...allPoints(current.rules).map((each) => waysAcross(current, each)));
  return hasRoom(current, point) ?? (waysAcross(current, point) < most ? "fewWays" : null);
}

function agreesWithCounts(current: Hunt, point: Point): Objection | null {
  return waysAcross(current, point) === 0 ? "againstCounts" : null;
}

function isSureHit(current: Hunt, point: Point): Objection | null {
  return (
    agreesWithCounts(current, point) ??
    (waysAcross(current, point) < placesLeft(current).length ? "notSure" : null)
  );
}

const finishing = { goal: "sink", objection: followsUp } as const;
const patterns = { goal: "hit", ship: "dodges", objection: keepsPattern } as const;
const gaps = { name: "gap", goal: "hit", ship: "obliges", objection: hasRoom } as const;
const openWater = { goal: "one shot", ship: "obliges", objection: hasMostRoom } as const;

export const EXERCISES: Readonly<Record<Exclude<Topic, "hiding">, readonly Exercise[]>> = {
  rules: [{ name: "sink", goal: "sink", start: hunt(5, [cruiser, destroyer], "B2-D2 C4-C5") }],
  finish: [
    { ...finishing, name: "beside", start: hunt(6, [battleship], "B3-E3", "A6 E5 C3") },
    { ...finishing, name: "otherEnd", start: hunt(6, [battleship], "D1-D4", "B2 F5 D3 D4 D5") },
    { ...finishing, name: "cornered", start: hunt(6, [cruiser], "B5-D5", "E2 B3 B6 B5") },
  ],
  checkerboard: [
    { ...patterns, name: "pairs", start: hunt(5, [destroyer], "E4-E5", "A2 A4 B1 B3") },
    { ...patterns, name: "threes", start: hunt(6, [cruiser], "F4-F6", "A3 B2 C1 A6 B5 C4") },
  ],
  room: [
    { ...gaps, start: hunt(6, [battleship], "C3-C6", "A4 B3 C2 D1 D5 E4 F3 E6") },
    { ...gaps, start: hunt(6, [cruiser], "E1-E3", "A3 A6 B2 B5 C1 C4 D3 D6 E5 F1 F4 D2") },
    { ...gaps, start: hunt(7, [carrier], "B1-B5", "A5 C3 D2 E1 D7 E6 F5 G4 B6 E4") },
  ],
  counts: [
    {
      name: "bridge",
      goal: "hit",
      objection: isSureHit,
      start: afterSalvoes(5, cruiser, "C2-C4", "A1 C2 C4"),
    },
    {
      name: "boxedIn",
      goal: "sink",
      objection: agreesWithCounts,
      start: afterSalvoes(5, cruiser, "A3-C3", "A2 B1 E4 D5 C4 D3 A1 C3 E5"),
    },
    {
      name: "twoCounts",
      goal: "hit",
      objection: isSureHit,
      start: afterSalvoes(6, battleship, "B2-B5", "B2 D2 F6 A6 B3 E5"),
    },
  ],
  "open-water": [
    { ...openWater, name: "middle", start: hunt(5, [cruiser], "C2-C4") },
    { ...openWater, name: "widest", start: hunt(6, [cruiser], "E4-E6", "B2 C3 A4 D1 B5") },
    { ...openWater, name: "widest", start: hunt(7, [battleship], "E1-E4", "D4 C5 E6 B4 G5") },
  ],
};

export function isDone({ goal, start }: Exercise, current: Hunt): boolean {
  const last = shotsIn(current.tracking).slice(shotsIn(start.tracking).length).at(-1);
  if (!last) return false;
  return goal === "sink" ? shotsDue(current) === 0 : goal === "one shot" || last.result !== "miss";
}

/** For an untried point to which there is no objection. */
export function fireIn({ ship }: Exercise, current: Hunt, point: Point): Hunt {
  const { rules, tracking } = current;
  const moved =
    ship && placesLeft(current).find((place) => covers(place, point) === (ship === "obliges"));
  const before = moved
    ? huntOf(
        rules,
        boardWith(rules, [moved]),
        shotsIn(tracking).map((shot) => shot.point),
      )
    : current;
  return accepted(fireInHunt(before, { points: [point] }));
}

export function huntAfter(exercise: Exercise, fired: readonly Point[]): Hunt {
  return fired.reduce((current, point) => fireIn(exercise, current, point), exercise.start);
}

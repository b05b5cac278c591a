import type { Proof } from "@/lib/protocol/proof";
import { type Cell, formatCell, formatFleet, type Rules } from "@/lib/rules";
import { pointAt, type Slot } from "../grid";
import { arrange, type Demands, type Position } from "./arrange";

/** The fewest hits and ships that rule out leaving a sure cell empty, as far as dropping them one by one finds. */
export function prove(rules: Rules, position: Position, cell: number): Proof {
  const { hits, afloat } = position;
  const isProof = (demands: Demands): boolean => arrange(position, demands, cell) === null;
  const simplest: Demands[] = [
    ...hits.map((hit) => ({ cover: [hit], place: [] })),
    ...afloat.map((ship) => ({ cover: [], place: [ship] })),
    { cover: hits, place: [] },
    { cover: [], place: afloat },
  ];
  let demands = simplest.find(isProof) ?? { cover: hits, place: afloat };
  const dropIfSpare = (fewer: Demands): void => {
    if (isProof(fewer)) demands = fewer;
  };
  for (const ship of afloat)
    dropIfSpare({ ...demands, place: demands.place.filter((each) => each !== ship) });
  for (const hit of hits)
    dropIfSpare({ ...demands, cover: demands.cover.filter((each) => each !== hit) });

  const name = (each: number): Cell => formatCell(pointAt(rules, each));
  return {
    cell: name(cell),
    hits: demands.cover.toSorted((a, b) => a - b).map(name),
    ships: demands.place.map((ship) => ship.name),
    places: placesIn(position, demands),
  };
}

const MOST_PLACES_DRAWN = 6;

function placesIn({ afloat }: Position, { cover, place }: Demands): string[] {
  const isOnHits = ({ cells }: Slot): boolean =>
    afloat.length === 1
      ? cover.every((hit) => cells.includes(hit))
      : cover.some((hit) => cells.includes(hit));
  const slots = afloat.flatMap((ship) =>
    place.includes(ship) ? ship.slots : ship.slots.filter(isOnHits),
  );
  const places = new Set(slots.map(({ berth }) => formatFleet([berth])));
  return places.size <= MOST_PLACES_DRAWN ? [...places] : [];
}

/** A first rating for each kind of reasoning. Players' answers then correct it. */
const RATINGS = {
  lastShip: 650,
  oneHit: 900,
  oneShip: 1200,
  severalHits: 1350,
  together: 1700,
} as const;
const FOR_EACH_SHIP_AFLOAT = 50;
const FOR_EACH_PART = 50;
const FOR_EACH_PLACE = 15;

export function difficultyOf({ afloat }: Position, { hits, ships, places: drawn }: Proof): number {
  const parts = hits.length + ships.length;
  const places = drawn.length || 2 * MOST_PLACES_DRAWN;

  function reasoning(): keyof typeof RATINGS {
    if (ships.length > 0) return parts === 1 ? "oneShip" : "together";
    if (afloat.length === 1) return "lastShip";
    return parts === 1 ? "oneHit" : "severalHits";
  }

  return (
    RATINGS[reasoning()] +
    FOR_EACH_SHIP_AFLOAT * (afloat.length - 1) +
    FOR_EACH_PART * (parts - 1) +
    FOR_EACH_PLACE * places
  );
}

import type { Proof, ProofNeeds } from "@/lib/protocol/proof";
import {
  type Cell,
  explainsAlone,
  formatCell,
  formatFleet,
  pointAt,
  type Rules,
} from "@/lib/rules";
import { allDemands, arrange, type Demands, type Placing, type PuzzlePosition } from "./arrange";

const MOST_PLACES_DRAWN = 6;

/** For a cell that is sure. */
export function prove(rules: Rules, position: PuzzlePosition, cell: number): Proof {
  const demands = fewestUnmet(position, allDemands(position), cell);
  const proof = {
    cell: cellName(rules, cell),
    ...needsOf(rules, demands),
    ...salvoesIn(position, demands),
  };
  const parts = partsOf(demands);
  if (parts.length === 1 || position.afloat.length === 1 || demands.meet.length > 0)
    return { ...proof, places: placesIn(position, demands) };

  const [first = demands] = parts.sort(
    (a, b) => waysToMeet(position, a, cell).length - waysToMeet(position, b, cell).length,
  );
  const cases = waysToMeet(position, first, cell).map((given) => ({
    ship: given[0].name,
    place: formatFleet([given[1]]),
    ...needsOf(rules, fewestUnmet(position, demands, cell, given)),
  }));
  const places = [...new Set(cases.map(({ place }) => place))];
  return { ...proof, places, split: { first: needsOf(rules, first), cases } };
}

const NO_DEMANDS: Demands = { cover: [], place: [], meet: [] };

function partsOf({ cover, place, meet }: Demands): Demands[] {
  return [
    ...cover.map((hit) => ({ ...NO_DEMANDS, cover: [hit] })),
    ...place.map((ship) => ({ ...NO_DEMANDS, place: [ship] })),
    ...meet.map((quota) => ({ ...NO_DEMANDS, meet: [quota] })),
  ];
}

function salvoesIn({ quotas }: PuzzlePosition, { meet }: Demands): Pick<Proof, "salvoes"> {
  return meet.length > 0 ? { salvoes: meet.map((quota) => quotas.indexOf(quota) + 1) } : {};
}

/** Of demands that cannot all be met, the fewest that still cannot, as far as dropping them one by one finds. */
function fewestUnmet(
  position: PuzzlePosition,
  all: Demands,
  empty: number,
  given?: Placing,
): Demands {
  const isUnmet = (demands: Demands): boolean => arrange(position, demands, empty, given) === null;
  let demands =
    [...partsOf(all), { ...all, place: [] }, { ...all, cover: [] }].find(isUnmet) ?? all;
  const dropIfSpare = (fewer: Demands): void => {
    if (isUnmet(fewer)) demands = fewer;
  };
  for (const ship of all.place)
    dropIfSpare({ ...demands, place: demands.place.filter((each) => each !== ship) });
  for (const quota of all.meet)
    dropIfSpare({ ...demands, meet: demands.meet.filter((each) => each !== quota) });
  for (const hit of all.cover)
    dropIfSpare({ ...demands, cover: demands.cover.filter((each) => each !== hit) });
  return demands;
}

/** For one hit, or one ship. */
function waysToMeet(
  { afloat }: PuzzlePosition,
  { cover, place }: Demands,
  empty: number,
): Placing[] {
  return (place.length > 0 ? place : afloat).flatMap((ship) =>
    ship.candidates
      .filter(({ cells }) => !cells.has(empty) && cover.every((hit) => cells.has(hit)))
      .map((candidate): Placing => [ship, candidate]),
  );
}

function cellName(rules: Rules, cell: number): Cell {
  return formatCell(pointAt(rules, cell));
}

function needsOf(rules: Rules, { cover, place }: Demands): ProofNeeds {
  return {
    hits: cover.toSorted((a, b) => a - b).map((hit) => cellName(rules, hit)),
    ships: place.map((ship) => ship.name),
  };
}

function placesIn({ afloat }: PuzzlePosition, { cover, place, meet }: Demands): string[] {
  const leads = [...cover, ...meet.flatMap((quota) => quota.cells)];

  const candidates = afloat.flatMap((ship) =>
    ship.candidates.filter((candidate) =>
      afloat.length === 1
        ? explainsAlone({ hits: cover, quotas: meet }, candidate)
        : place.includes(ship) || leads.some((cell) => candidate.cells.has(cell)),
    ),
  );
  const places = new Set(candidates.map((candidate) => formatFleet([candidate])));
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
const FOR_EACH_SHAPE_AFLOAT = 150;
const FOR_EACH_SALVO = 350;

export function difficultyOf(
  { afloat }: PuzzlePosition,
  { hits, ships, salvoes = [], places: drawn }: Proof,
): number {
  const parts = hits.length + ships.length + salvoes.length;
  const places = drawn.length || 2 * MOST_PLACES_DRAWN;

  function reasoning(): keyof typeof RATINGS {
    if (salvoes.length > 0) return afloat.length === 1 ? "oneHit" : "oneShip";
    if (ships.length > 0) return parts === 1 ? "oneShip" : "together";
    if (afloat.length === 1) return "lastShip";
    return parts === 1 ? "oneHit" : "severalHits";
  }

  return (
    RATINGS[reasoning()] +
    FOR_EACH_SHIP_AFLOAT * (afloat.length - 1) +
    FOR_EACH_PART * (parts - 1) +
    FOR_EACH_PLACE * places +
    FOR_EACH_SHAPE_AFLOAT * afloat.filter((ship) => ship.shape).length +
    FOR_EACH_SALVO * salvoes.length
  );
}

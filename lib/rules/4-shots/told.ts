import type { Cell } from "../1-sea/cell";
import { pointOf } from "../1-sea/cell";
import type { Weapon } from "../2-setup/armoury";
import type { Rules } from "../2-setup/rules";
import { isNameEnough } from "./answer";
import type { MoveRecord, ShotRecord, SightingRecord, TurnTally } from "./records";
import { distinctSightings, readShot } from "./records";
import type { Count, Observation } from "./tracking";
import { kindSunkBy } from "./tracking";

// A log holds every shot's answer. This is the one place that says how much of it a shooter is told.

/** A turn as views write it. None of it is secret. */
export interface TurnRecord extends TurnTally {
  readonly cells: readonly Cell[];
  readonly weapon?: Weapon;
}

/** The shots at one board, with the turns that they came in and what radars showed. */
export interface ShotsAtBoard {
  readonly shots: readonly ShotRecord[];
  /** They matter only under counts. */
  readonly turns?: readonly TurnRecord[];
  readonly sightings?: readonly SightingRecord[];
}

export function tallyOf(rules: Rules, move: MoveRecord): TurnTally {
  const { shots, hits = 0, sunk, sunkKinds } = move;
  if (sunk) return { hits, sunk, ...(sunkKinds && { sunkKinds }) };
  const kinds = shots
    .flatMap((shot) => kindSunkBy(rules, shot) ?? [])
    .sort((a, b) => rules.fleet.indexOf(a) - rules.fleet.indexOf(b));
  return {
    hits: shots.filter((shot) => shot.result !== "miss").length,
    sunk: kinds.map((kind) => kind.name),
    ...(kinds.some((kind) => !isNameEnough(rules, kind)) && { sunkKinds: kinds }),
  };
}

export function recordTurn(rules: Rules, move: MoveRecord): TurnRecord {
  const { shots, weapon } = move;
  return {
    cells: shots.map((shot) => shot.cell),
    ...tallyOf(rules, move),
    ...(weapon && { weapon }),
  };
}

/** A move as its shooter, and everyone else who cannot see the fleet, is told it. */
export function moveAsTold(rules: Rules, move: MoveRecord): MoveRecord {
  if (rules.announce !== "counts") return move;
  const turn = recordTurn(rules, move);
  return { ...move, shots: move.shots.map(({ cell }) => shotAsTold(turn, cell)) };
}

/** It reads only the turn, so it cannot give away more than the turn does. */
function shotAsTold({ cells, hits, weapon }: TurnRecord, cell: Cell): ShotRecord {
  if (hits === 0) return { cell, result: "miss" };
  // A torpedo stops at its hit.
  if (weapon === "torpedo") return { cell, result: cell === cells.at(-1) ? "hit" : "miss" };
  return { cell, result: hits === cells.length ? "hit" : "unknown" };
}

/** Some moves at one board, gathered. */
export function shotsAtBoard(rules: Rules, moves: readonly MoveRecord[]): Required<ShotsAtBoard> {
  return {
    shots: moves.flatMap((move) => move.shots),
    turns: moves.map((move) => recordTurn(rules, move)),
    sightings: distinctSightings(moves.flatMap((move) => move.sightings ?? [])),
  };
}

/** What the shooter was told, even if the shots that are given say more. */
export function observationsIn(
  rules: Rules,
  { shots, turns = [], sightings = [] }: ShotsAtBoard,
): Observation[] {
  const seen = sightings.map(({ cell, ship }) => ({ point: pointOf(cell), holdsShip: ship }));
  if (rules.announce !== "counts") return [...shots.map(readShot), ...seen];
  const told = new Map(shots.map((shot) => [shot.cell, shot]));
  const counts = turns.flatMap((turn): Count[] => {
    const own = turn.cells.map((cell) => shotAsTold(turn, cell));
    for (const shot of own) told.set(shot.cell, shot);
    const points = own.flatMap(({ cell, result }) => (result === "miss" ? [] : pointOf(cell)));
    const sunk =
      turn.sunkKinds ??
      turn.sunk.flatMap((ship) => kindSunkBy(rules, { result: "sunk", ship }) ?? []);
    return points.length > 0 ? [{ points, hits: turn.hits, sunk }] : [];
  });
  return [...[...told.values()].map(readShot), ...counts, ...seen];
}

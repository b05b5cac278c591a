import { formatCell } from "../1-sea/cell";
import { isWithin, type Point, samePoint } from "../1-sea/point";
import { type Armoury, armouryAfter } from "../2-setup/armoury";
import type { Rules } from "../2-setup/rules";
import { isLand } from "../2-setup/sea";
import { type Board, shipAt } from "../3-fleet/board";
import { resolveVolley } from "../4-shots/answer";
import type { Move, WeaponMove } from "../4-shots/move";
import { type MoveRecord, recordShot, recordSighting, recordWeaponMove } from "../4-shots/records";
import { observationsIn, shotsAtBoard, tallyOf } from "../4-shots/told";
import { hasTried, type Tracking } from "../4-shots/tracking";
import { isEntry, reachOf, WEAPON_RULES } from "../4-shots/weapons";
import { type Refusal, refuse } from "../refusal";

/** What a shooter knows of a board, and has left to use on it. None of it is secret. */
export interface Attacker {
  readonly tracking: Tracking;
  readonly weapons: Armoury;
}

export interface ResolvedMove {
  readonly record: MoveRecord;
  /** The board that was fired at, afterwards. */
  readonly board: Board;
}

export function newAttacker({ weapons }: Rules): Attacker {
  return { tracking: [], weapons };
}

export function attackerAfter(
  rules: Rules,
  { tracking, weapons }: Attacker,
  record: MoveRecord,
): Attacker {
  return {
    tracking: tracking.concat(observationsIn(rules, shotsAtBoard(rules, [record]))),
    weapons: armouryAfter(weapons, record.weapon),
  };
}

/** `due` is how many ordinary shots the turn has. */
export function resolveMove(
  rules: Rules,
  attacker: Attacker,
  target: Board,
  move: Move,
  due: number,
): ResolvedMove | Refusal {
  if (move.weapon)
    return whyNotWeapon(rules, attacker, move) ?? resolveWeapon(rules, attacker, target, move);
  const { points } = move;
  if (points.length !== due)
    return refuse("wrong_shot_count", { expected: due, count: points.length });
  return whyNotThese(rules, attacker.tracking, points) ?? resolveShots(rules, target, points);
}

/** For points that are known to be legal shots. */
export function resolveShots(
  rules: Rules,
  target: Board,
  points: readonly Point[],
  weapon?: WeaponMove,
): ResolvedMove {
  const { shots, board } = resolveVolley(rules, target, points);
  const move = { shots: shots.map(recordShot), ...(weapon && recordWeaponMove(weapon)) };
  return {
    board,
    record: rules.announce === "counts" ? { ...move, ...tallyOf(rules, move) } : move,
  };
}

function resolveWeapon(
  rules: Rules,
  { tracking }: Attacker,
  target: Board,
  move: WeaponMove,
): ResolvedMove {
  const holdsShip = (point: Point): boolean => shipAt(target, point) !== undefined;
  const reach = reachOf(rules, tracking, move);
  switch (WEAPON_RULES[move.weapon].effect) {
    case "fires":
      return resolveShots(rules, target, reach, move);
    case "runs": {
      const firstHit = reach.findIndex(holdsShip);
      return resolveShots(rules, target, firstHit < 0 ? reach : reach.slice(0, firstHit + 1), move);
    }
    case "looks": {
      const sightings = WEAPON_RULES[move.weapon]
        .area(rules, move)
        .map((point) => recordSighting({ point, holdsShip: holdsShip(point) }));
      return { board: target, record: { shots: [], ...recordWeaponMove(move), sightings } };
    }
  }
}

/** Why these points cannot be fired at, or null if they can. */
export function whyNotThese(
  rules: Rules,
  tracking: Tracking,
  points: readonly Point[],
): Refusal | null {
  for (const [index, point] of points.entries()) {
    const cell = formatCell(point);
    if (!isWithin(rules, point)) return offBoard(rules, point);
    if (isLand(rules, point)) return refuse("cell_on_land", { cell });
    if (hasTried(tracking, point)) return refuse("cell_already_tried", { cell });
    if (points.findIndex((other) => samePoint(other, point)) < index)
      return refuse("cell_repeated", { cell });
  }
  return null;
}

/** It reads nothing of the target, so a refusal gives no ship away. */
function whyNotWeapon(
  rules: Rules,
  { weapons, tracking }: Attacker,
  move: WeaponMove,
): Refusal | null {
  const { weapon, point, direction } = move;
  const cell = formatCell(point);
  if (weapons[weapon] === 0) {
    return refuse("no_weapon", {
      why: rules.weapons[weapon] === 0 ? "not_in_rules" : "spent",
      weapon,
    });
  }
  if (!isWithin(rules, point)) return offBoard(rules, point);
  if (WEAPON_RULES[weapon].effect === "runs") {
    if (!direction) return refuse("bad_torpedo", { why: "no_direction" });
    if (!isEntry(rules, point, direction))
      return refuse("bad_torpedo", { why: "not_at_edge", cell, direction });
  }
  return reachOf(rules, tracking, move).length === 0
    ? refuse("nothing_in_reach", { weapon, cell })
    : null;
}

function offBoard({ rows, columns }: Rules, point: Point): Refusal {
  const last = formatCell({ row: rows - 1, column: columns - 1 });
  return refuse("cell_off_board", { cell: formatCell(point), last });
}

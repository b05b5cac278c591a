import { formatCell } from "../1-sea/cell";
import { type Direction, isWithin, type Point, samePoint } from "../1-sea/point";
import type { Weapon } from "../2-setup/armoury";
import type { Rules } from "../2-setup/rules";
import type { Board } from "../3-fleet/board";
import { resolveVolley, type Volley } from "../4-shots/answer";
import { hasTried, type Tracking } from "../4-shots/tracking";
import {
  type Equipment,
  isEntry,
  pointsStruck,
  reachOf,
  reportOf,
  type Strike,
  type WeaponReport,
} from "../4-shots/weapons";
import { type Refusal, refuse } from "../refusal";

/** What a player does with a turn: its shots, or one weapon at one point. */
export interface Attack {
  readonly points: readonly Point[];
  readonly weapon?: Weapon;
  readonly direction?: Direction;
}

export interface Attacker extends Equipment {
  readonly tracking: Tracking;
}

export interface Attacked extends Volley {
  readonly report: WeaponReport;
}

export function attackWith({ weapon, point, direction }: Strike): Attack {
  return { points: [point], weapon, direction };
}

/** `due` is how many ordinary shots the turn has. */
export function resolveAttack(
  rules: Rules,
  attacker: Attacker,
  target: Board,
  { points, weapon, direction }: Attack,
  due: number,
): Attacked | Refusal {
  const required = weapon ? 1 : due;
  const [point] = points;
  if (!point || points.length !== required) {
    return refuse("wrong_shot_count", { expected: required, count: points.length });
  }
  if (!weapon) {
    return (
      whyNotThese(rules, attacker.tracking, points) ?? {
        ...resolveVolley(rules, target, points),
        report: {},
      }
    );
  }
  const strike = { weapon, point, direction };
  return (
    whyNotStrike(rules, attacker, strike) ?? {
      ...resolveVolley(rules, target, pointsStruck(rules, target, attacker.tracking, strike)),
      report: reportOf(rules, target, strike),
    }
  );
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
    if (hasTried(tracking, point)) return refuse("cell_already_tried", { cell });
    if (points.findIndex((other) => samePoint(other, point)) < index)
      return refuse("cell_repeated", { cell });
  }
  return null;
}

/** It reads nothing of the target, so a refusal gives no ship away. */
function whyNotStrike(
  rules: Rules,
  { weapons, tracking }: Attacker,
  strike: Strike,
): Refusal | null {
  const { weapon, point, direction } = strike;
  const cell = formatCell(point);
  if (weapons[weapon] === 0) {
    return refuse("no_weapon", {
      why: rules.weapons[weapon] === 0 ? "not_in_rules" : "spent",
      weapon,
    });
  }
  if (!isWithin(rules, point)) return offBoard(rules, point);
  if (weapon === "torpedo") {
    if (!direction) return refuse("bad_torpedo", { why: "no_direction" });
    if (!isEntry(rules, point, direction))
      return refuse("bad_torpedo", { why: "not_at_edge", cell, direction });
  }
  return reachOf(rules, tracking, strike).length === 0
    ? refuse("nothing_in_reach", { weapon, cell })
    : null;
}

function offBoard({ rows, columns }: Rules, point: Point): Refusal {
  const last = formatCell({ row: rows - 1, column: columns - 1 });
  return refuse("cell_off_board", { cell: formatCell(point), last });
}

import { identityOf } from "@/lib/protocol/players";
import type { Rules } from "@/lib/rules";
import {
  boardFromText,
  type Hunt,
  huntOf,
  modeOf,
  pointOf,
  recordShip,
  shotsDue,
  shotsShownIn,
} from "@/lib/rules";
import { fromJson } from "@/lib/server/platform/db/database";
import type { Hunt as Row } from "@/lib/server/platform/db/generated/client";
import { USER_FIELDS, type User } from "@/lib/server/platform/users";
import type { HuntInList, HuntView } from "./schemas";

export type HuntRow = Row & { readonly user: User };

export const WITH_PLAYER = { user: { select: USER_FIELDS } } as const;

export function huntIn(row: Row): Hunt {
  const rules = fromJson<Rules>(row.rules);
  return huntOf(rules, boardFromText(rules, row.fleet), row.shots.map(pointOf));
}

/** The only way that a hunt leaves the server. */
export function huntViewOf(row: HuntRow): HuntView {
  const hunt = huntIn(row);
  const due = shotsDue(hunt);
  const { shots, turns } = shotsShownIn(hunt);
  return {
    id: row.id,
    player: identityOf(row.user),
    daily: row.daily,
    onTheDay: row.onTheDay,
    rules: hunt.rules,
    shots,
    turns,
    shotsDue: due,
    par: row.par,
    over: due === 0,
    fleet: due === 0 ? hunt.board.ships.map(recordShip) : null,
  };
}

export function huntInList({ id, daily, par, rules, shotCount, endedAt }: Row): HuntInList {
  return {
    id,
    daily,
    par,
    mode: modeOf(fromJson<Rules>(rules)),
    shots: shotCount,
    over: endedAt !== null,
  };
}

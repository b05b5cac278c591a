// A weekly tournament has one open row at a time. Call these under its lock.

import { Temporal } from "temporal-polyfill";
import { DAY_MS } from "@/lib/protocol/days";
import type { Rules } from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import { asJson, fromJson } from "@/lib/server/platform/db/database";
import { newInviteCode } from "@/lib/server/platform/ids";
import type { TournamentRow } from "./stored-tournament";
import type { TournamentState } from "./tournament-state";

/** Counted from the first start, so that an hour which summer time once skipped does not drift. */
export function nextWeeklyStart(first: Date, timeZone: string, after: number): Date {
  const start = Temporal.Instant.fromEpochMilliseconds(first.getTime()).toZonedDateTimeISO(
    timeZone,
  );
  for (let weeks = Math.max(Math.floor((after - first.getTime()) / (7 * DAY_MS)), 1); ; weeks++) {
    const { epochMilliseconds } = start.add({ weeks });
    if (epochMilliseconds > after) return new Date(epochMilliseconds);
  }
}

function startAfter({ repeatFrom, repeatZone, startsAt }: TournamentRow, now: number): Date | null {
  if (!repeatFrom || !repeatZone) return null;
  return nextWeeklyStart(repeatFrom, repeatZone, Math.max(now, startsAt?.getTime() ?? 0));
}

/** As one starts, next week's opens. */
export async function openNextWeek(
  queries: Queries,
  row: TournamentRow,
  now: number,
): Promise<void> {
  const startsAt = startAfter(row, now);
  if (!startsAt) return;
  const { organiser: _, rules, ...terms } = row;
  const fresh = {
    id: newInviteCode(),
    creationKey: `after:${row.id}`,
    version: 1,
    wakeAt: null,
    createdAt: new Date(now),
  };
  await queries.tournament.createMany({
    data: { ...terms, ...fresh, startsAt, rules: asJson(fromJson<Rules>(rules)) },
  });
}

/** One that too few have entered becomes next week's. False if it does not repeat. */
export async function putOffAWeek(
  queries: Queries,
  row: TournamentRow,
  now: number,
): Promise<boolean> {
  const startsAt = startAfter(row, now);
  if (!startsAt) return false;
  await queries.entrant.deleteMany({
    where: { tournamentId: row.id, user: { kind: { not: "computer" } }, state: "in" },
  });
  await queries.tournament.updateMany({ where: { id: row.id }, data: { startsAt } });
  return true;
}

/** An arena starts empty, since it can be joined late. One in which nobody played leaves nothing. */
export async function dropIfUnplayed(
  queries: Queries,
  row: TournamentRow,
  { pairings }: TournamentState,
): Promise<void> {
  if (row.repeatZone && pairings.length === 0)
    await queries.tournament.deleteMany({ where: { id: row.id } });
}

import { identityOf, isBot, isSheltered } from "@/lib/protocol/players";
import type { Rules } from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import { fromJson } from "@/lib/server/platform/db/database";
import type {
  Entrant as EntrantRow,
  Tournament as Row,
} from "@/lib/server/platform/db/generated/client";
import { looksLikeId } from "@/lib/server/platform/ids";
import { refused } from "@/lib/server/platform/refused";
import { USER_FIELDS, type User } from "@/lib/server/platform/users";
import type { Admission, EntrantState, Format } from "./protocol";
import type { PairingView, TournamentSummary, TournamentView } from "./schemas";
import type { Ending } from "./standings";
import { scoresIn } from "./standings";
import { type Entrant, type Pairing, type TournamentState, winnerOf } from "./tournament-state";

export type TournamentRow = Row & { readonly organiser: User };

export const WITH_ORGANISER = { organiser: { select: USER_FIELDS } } as const;

export interface StoredTournament {
  readonly row: TournamentRow;
  readonly tournament: TournamentState;
  /** By entrant's number. */
  readonly users: ReadonlyMap<number | null, User>;
  /** The children who have since left its group, and so no longer exist for it. */
  readonly hiddenIds: ReadonlySet<string>;
  /** Those whom the organiser removed before the start are kept only so that they cannot come back. */
  readonly entries: readonly (EntrantRow & { readonly user: User })[];
}

/** The seed of an entry that was removed before the start. */
export const UNSEEDED = -1;

export async function readTournament(queries: Queries, id: string): Promise<StoredTournament> {
  const row =
    looksLikeId(id) &&
    (await queries.tournament.findUnique({ where: { id }, include: WITH_ORGANISER }));
  if (!row) throw refused("unknown_tournament", {});
  const [lists] = await queries.$queryRaw<
    { pairings: Pairing[] | null; entries: StoredTournament["entries"] | null }[]
  >`
    SELECT (SELECT json_agg(data ORDER BY number) FROM "Pairing" WHERE "tournamentId" = ${id}) AS pairings,
      (SELECT json_agg(entry ORDER BY number) FROM (
        SELECT "Entrant".*, json_build_object('id', id, 'kind', kind, 'name', name, 'handle', handle, 'flag', flag) AS "user"
        FROM "Entrant" JOIN "User" ON id = "userId" WHERE "tournamentId" = ${id}) AS entry) AS entries`;
  const [pairings, entries] = [lists?.pairings ?? [], lists?.entries ?? []];
  const { groupId } = row;
  const members =
    groupId &&
    (await queries.member.findMany({ where: { groupId, role: { in: ["leader", "member"] } } }));
  const memberIds = members ? new Set(members.map((member) => member.userId)) : null;
  const isOutsider = ({ id, kind }: User): boolean =>
    kind !== "computer" && memberIds?.has(id) === false;
  const entrants = entries
    .filter(({ seed }) => seed !== UNSEEDED)
    .map(
      ({ number, seed, state, user }): Entrant => ({
        number,
        seed,
        // Someone may be deleted or leave the group between entering and being withdrawn, and must not be paired.
        state:
          (user.kind === "deleted" || isOutsider(user)) &&
          row.phase !== "over" &&
          state !== "removed"
            ? "withdrawn"
            : (state as EntrantState),
        isProgram: user.kind === "computer" || isBot(user),
        isComputer: user.kind === "computer",
      }),
    );
  const { games, turnSeconds } = row;
  return {
    row,
    entries,
    users: new Map(entries.map(({ number, user }) => [number, user])),
    hiddenIds: new Set(
      entries.flatMap(({ user }) => (isSheltered(user) && isOutsider(user) ? user.id : [])),
    ),
    tournament: {
      format: row.format as Format,
      games,
      turnSeconds,
      entrants,
      pairings,
    },
  };
}

/** Writes only what has changed. */
export async function writeState(
  queries: Queries,
  tournamentId: string,
  before: TournamentState,
  after: TournamentState,
): Promise<void> {
  const unchanged = new Set(before.entrants);
  const entrants = after.entrants.filter((each) => !unchanged.has(each));
  if (entrants.length > 0)
    await queries.$executeRaw`
      UPDATE "Entrant" AS entrant SET seed = changed.seed, state = changed.state
      FROM jsonb_to_recordset(${JSON.stringify(entrants)}::text::jsonb) AS changed (number int, seed int, state text)
      WHERE "tournamentId" = ${tournamentId} AND entrant.number = changed.number`;
  const changed = after.pairings.filter((each) => each !== before.pairings[each.number]);
  if (changed.length === 0) return;
  await queries.$executeRaw`
    INSERT INTO "Pairing" ("tournamentId", number, data, "runningGameId")
    SELECT ${tournamentId}, (data ->> 'number')::int, data, data ->> 'runningGameId'
    FROM jsonb_array_elements(${JSON.stringify(changed)}::text::jsonb) AS data
    ON CONFLICT ("tournamentId", number) DO UPDATE SET data = excluded.data, "runningGameId" = excluded."runningGameId"`;
}

function endingOf({ phase, cancelled }: Pick<Row, "phase" | "cancelled">): Ending {
  if (phase !== "over") return null;
  return cancelled ? "cancelled" : "finished";
}

/** Medals are kept beside the entries, so that a profile need not read every tournament. */
export async function writeMedals(
  queries: Queries,
  tournamentId: string,
  tournament: TournamentState,
): Promise<void> {
  const medals = Object.fromEntries(
    scoresIn(tournament, "finished").map(({ entrant, medal }) => [entrant.number, medal]),
  );
  await queries.$executeRaw`
    UPDATE "Entrant" SET medal = (${JSON.stringify(medals)}::text::jsonb ->> number::text)::int
    WHERE "tournamentId" = ${tournamentId}`;
}

export function summaryOf(row: TournamentRow, entrantCount: number): TournamentSummary {
  const { id, name, cancelled, turnSeconds, games, minutes, listed, rated } = row;
  return {
    id,
    name,
    cancelled,
    turnSeconds,
    games,
    minutes,
    listed,
    rated,
    entrantCount,
    format: row.format as Format,
    phase: row.phase as TournamentSummary["phase"],
    entrants: row.admits as Admission,
    rules: fromJson<Rules>(row.rules),
    organiser: identityOf(row.organiser),
    startsAt: row.startsAt?.getTime() ?? null,
    group: row.groupId,
    repeat: row.repeatZone === null ? null : { every: "week", timeZone: row.repeatZone },
  };
}

export function tournamentViewOf(
  { row, tournament, users, entries, hiddenIds }: StoredTournament,
  downtime: number,
): TournamentView {
  const handleOf = (number: number | null): string | null => users.get(number)?.handle ?? null;
  const standings = scoresIn(tournament, endingOf(row)).flatMap(({ entrant, ...score }) => {
    const user = users.get(entrant.number);
    if (!user) return [];
    const mask =
      hiddenIds.has(user.id) && ({ name: "Anonymous", kind: "deleted", flag: 0 } as const);
    return { ...score, ...identityOf(user), ...mask };
  });
  const pairings = tournament.pairings.flatMap((pairing): PairingView[] => {
    const { number, round, place, gameIds, runningGameId, wins, verdict } = pairing;
    const [one, other = null] = pairing.players.map(handleOf);
    return one
      ? [
          {
            number,
            round,
            place,
            players: [one, other],
            gameIds,
            runningGameId,
            wins,
            verdict,
            winner: handleOf(winnerOf(pairing)),
          },
        ]
      : [];
  });
  const endsAt = row.endsAt === null ? null : row.endsAt + downtime;
  const turnedAway = entries.flatMap(({ seed, user }) => (seed === UNSEEDED ? user.handle : []));
  return {
    ...summaryOf(row, standings.length),
    version: row.version,
    endsAt,
    standings,
    turnedAway,
    pairings,
  };
}

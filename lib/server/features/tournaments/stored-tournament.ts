import { identityOf, isBot } from "@/lib/protocol/players";
import { readStoredRules } from "@/lib/server/games/stored-json";
import type { Queries } from "@/lib/server/platform/db/database";
import type {
  Entrant as EntrantRow,
  Tournament as Row,
} from "@/lib/server/platform/db/generated/client";
import { looksLikeId } from "@/lib/server/platform/ids";
import { refused } from "@/lib/server/platform/refused";
import { USER_FIELDS, type User } from "@/lib/server/platform/users";
import { type Contest, type Entrant, type Pairing, winnerOf } from "./contest";
import type {
  Admission,
  EntrantState,
  Format,
  PairingView,
  TournamentSummary,
  TournamentView,
} from "./protocol";
import { scoresIn } from "./standings";

export type TournamentRow = Row & { readonly organiser: User };

export const WITH_ORGANISER = { organiser: { select: USER_FIELDS } } as const;

export interface StoredTournament {
  readonly row: TournamentRow;
  readonly contest: Contest;
  /** By entrant's number. */
  readonly users: ReadonlyMap<number | null, User>;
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
  // Pairings first, since whoever they name has by then been entered.
  const inOrder = { where: { tournamentId: id }, orderBy: { number: "asc" } } as const;
  const pairings = await queries.pairing.findMany({ ...inOrder, select: { data: true } });
  const entries = await queries.entrant.findMany({
    ...inOrder,
    include: { user: { select: USER_FIELDS } },
  });
  const entrants = entries
    .filter(({ seed }) => seed !== UNSEEDED)
    .map(
      ({ number, seed, state, user }): Entrant => ({
        number,
        seed,
        state: user.kind === "deleted" ? "withdrawn" : (state as EntrantState),
        isProgram: user.kind === "computer" || isBot(user),
      }),
    );
  const { games, turnSeconds } = row;
  return {
    row,
    entries,
    users: new Map(entries.map(({ number, user }) => [number, user])),
    contest: {
      format: row.format as Format,
      games,
      turnSeconds,
      entrants,
      pairings: pairings.map(({ data }) => data as unknown as Pairing),
    },
  };
}

/** Writes only what has changed. */
export async function writeContest(
  queries: Queries,
  tournamentId: string,
  before: Contest,
  after: Contest,
): Promise<void> {
  for (const entrant of after.entrants.filter((each) => !before.entrants.includes(each))) {
    const { number, seed, state } = entrant;
    await queries.entrant.updateMany({ where: { tournamentId, number }, data: { seed, state } });
  }
  const changed = after.pairings.filter((each) => each !== before.pairings[each.number]);
  if (changed.length === 0) return;
  await queries.$executeRaw`
    INSERT INTO "Pairing" ("tournamentId", number, data, "runningGameId")
    SELECT ${tournamentId}, (data ->> 'number')::int, data, data ->> 'runningGameId'
    FROM jsonb_array_elements(${JSON.stringify(changed)}::text::jsonb) AS data
    ON CONFLICT ("tournamentId", number) DO UPDATE SET data = excluded.data, "runningGameId" = excluded."runningGameId"`;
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
    rules: readStoredRules(row.rules),
    organiser: identityOf(row.organiser),
    startsAt: row.startsAt?.getTime() ?? null,
  };
}

export function tournamentViewOf(
  { row, contest, users }: StoredTournament,
  downtime: number,
): TournamentView {
  const handleOf = (number: number | null): string | null => users.get(number)?.handle ?? null;
  const standings = scoresIn(contest).flatMap(({ entrant, ...score }) => {
    const user = users.get(entrant.number);
    return user ? { ...score, ...identityOf(user), state: entrant.state } : [];
  });
  const pairings = contest.pairings.flatMap((pairing): PairingView[] => {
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
  return { ...summaryOf(row, standings.length), version: row.version, endsAt, standings, pairings };
}

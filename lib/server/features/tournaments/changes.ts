import { isBot } from "@/lib/protocol/players";
import { SEATS, type Seat } from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { refused } from "@/lib/server/platform/refused";
import { handleKeyOf, type User } from "@/lib/server/platform/users";
import type { Pairing } from "./contest";
import { type Change, canStart, type Director } from "./director";
import { decided } from "./progress";
import { hasGoneOn, MOST_ENTRANTS } from "./protocol";
import { readTournament, type StoredTournament, UNSEEDED, writeContest } from "./stored-tournament";

// What entrants and organisers can do. Each runs under the tournament's lock.

function requireUnfinished({ row }: StoredTournament): void {
  if (row.phase === "over") throw refused("tournament_closed", { why: "over" });
}

export function byOrganiser(user: User, change: Change): Change {
  return async (queries, stored) => {
    if (stored.row.organiserId !== user.id) throw refused("organiser_only", {});
    await change(queries, stored);
    if (stored.row.rated) await requireOwnBattleGoesOn(queries, stored, user.id);
  };
}

/** A game that is cut short changes no rating, so an organiser would never have to lose one. */
async function requireOwnBattleGoesOn(
  queries: Queries,
  before: StoredTournament,
  userId: string,
): Promise<void> {
  const own = await pairingAtPhase(queries, before, userId, "battle");
  if (!own) return;
  const { row, contest } = await readTournament(queries, before.row.id);
  const isOneRemoved = contest.entrants.some(
    ({ number, state }) => state === "removed" && own.players.includes(number),
  );
  if (row.cancelled || contest.pairings[own.number]?.verdict || isOneRemoved)
    throw refused("cannot_settle", { why: "own_battle" });
}

/** A player's pairing, if its running game is in that phase. */
async function pairingAtPhase(
  queries: Queries,
  { contest, users }: StoredTournament,
  userId: string,
  phase: "placing" | "battle",
): Promise<Pairing | null> {
  const pairing = contest.pairings.find(
    ({ runningGameId, players }) =>
      runningGameId && players.some((each) => users.get(each)?.id === userId),
  );
  if (!pairing?.runningGameId) return null;
  return (await queries.game.count({ where: { id: pairing.runningGameId, phase } }))
    ? pairing
    : null;
}

/** Also brings a paused player back into an arena. The computer enters only at the organiser's word. */
export function entering(user: User): Change {
  return async (queries, stored) => {
    const { row, contest, entries } = stored;
    const known = entries.find((entry) => entry.userId === user.id);
    if (known?.state === "in") return;
    requireUnfinished(stored);
    if (row.phase === "running" && contest.format !== "arena")
      throw refused("tournament_closed", { why: "started" });
    if (user.kind !== "computer") {
      if (known?.state === "removed") throw refused("not_admitted", { why: "removed" });
      if (row.admits === (isBot(user) ? "people" : "bots"))
        throw refused("not_admitted", { why: isBot(user) ? "people" : "bots" });
    }
    const most = MOST_ENTRANTS[contest.format];
    const hasPlace = known !== undefined && known.seed !== UNSEEDED;
    if (!hasPlace && contest.entrants.length >= most)
      throw refused("limit_reached", { why: "entrants", most });

    await lockUsers(queries, [user.id]);
    const key = {
      tournamentId: row.id,
      number: known?.number ?? (entries.at(-1)?.number ?? 0) + 1,
    };
    const entry = { state: "in", seed: hasPlace ? known.seed : key.number };
    await queries.entrant.upsert({
      where: { tournamentId_number: key },
      create: { ...key, ...entry, userId: user.id },
      update: entry,
    });
  };
}

/** Before the start it leaves no trace. In an arena it is a pause, unless the player is gone for good. */
export function withdrawing(userId: string, now: number, forGood = false): Change {
  return async (queries, stored) => {
    const { row, contest } = stored;
    const where = { tournamentId: row.id, userId, state: { in: ["in", "paused"] } };
    const state = contest.format === "arena" && !forGood ? "paused" : "withdrawn";
    if (row.phase === "open") await queries.entrant.deleteMany({ where });
    if (row.phase === "running") await queries.entrant.updateMany({ where, data: { state } });
    if (state === "paused") await voidUnbegunGame(queries, stored, userId, now);
  };
}

/** An arena pairs again at once, so a player who pauses usually has a new game already. */
async function voidUnbegunGame(
  queries: Queries,
  stored: StoredTournament,
  userId: string,
  now: number,
): Promise<void> {
  const { row, contest } = stored;
  const pairing = await pairingAtPhase(queries, stored, userId, "placing");
  if (!pairing) return;
  const pairings = contest.pairings.with(pairing.number, decided(pairing, "void", null, now));
  await writeContest(queries, row.id, contest, { ...contest, pairings });
}

export function removing(handle: string): Change {
  return async (queries, stored) => {
    requireUnfinished(stored);
    const entry = stored.entries.find(
      ({ user }) => handleKeyOf(user.handle) === handleKeyOf(handle),
    );
    if (!entry) throw refused("unknown_user", { why: "by_name", name: handle });
    const seed = stored.row.phase === "open" ? UNSEEDED : entry.seed;
    await queries.entrant.updateMany({
      where: { tournamentId: entry.tournamentId, number: entry.number },
      data: { state: "removed", seed },
    });
  };
}

/** With no winner, the pairing is void. */
export function settling(number: number, winnerHandle: string | null, now: number): Change {
  return async (queries, stored) => {
    const { row, contest, users } = stored;
    const pairing = contest.pairings[number];
    const isNamed = (seat: Seat): boolean =>
      handleKeyOf(users.get(pairing?.players[seat] ?? null)?.handle ?? "") ===
      handleKeyOf(`${winnerHandle}`);
    const winner = winnerHandle === null ? null : SEATS.find(isNamed);
    if (!pairing || pairing.players.includes(null) || winner === undefined)
      throw refused("cannot_settle", { why: "no_such_pairing" });
    if (pairing.verdict === "settled" && pairing.winner === winner) return;
    requireUnfinished(stored);
    if (pairing.verdict === "played") throw refused("cannot_settle", { why: "played" });
    if (hasGoneOn(contest, pairing)) throw refused("cannot_settle", { why: "gone_on" });
    const pairings = contest.pairings.with(number, decided(pairing, "settled", winner, now));
    await writeContest(queries, row.id, contest, { ...contest, pairings });
  };
}

export function starting(director: Director): Change {
  return async (queries, stored) => {
    if (stored.row.phase === "running") return;
    requireUnfinished(stored);
    if (!canStart(stored.contest)) throw refused("too_few_entrants", {});
    await director.start(queries, stored);
  };
}

export function cancelling(director: Director): Change {
  return async (queries, stored) => {
    if (stored.row.cancelled) return;
    requireUnfinished(stored);
    await director.cancel(queries, stored);
  };
}

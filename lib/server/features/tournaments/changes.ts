import { isBot, isSheltered } from "@/lib/protocol/players";
import type { Rules } from "@/lib/rules";
import { extrasIn } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { recordAdminAction } from "@/lib/server/platform/admin-actions";
import { roleIn } from "@/lib/server/platform/contact";
import type { Queries } from "@/lib/server/platform/db/database";
import { fromJson } from "@/lib/server/platform/db/database";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { requireCanPlay } from "@/lib/server/platform/plays";
import { refused } from "@/lib/server/platform/refused";
import { handleKeyOf, type User } from "@/lib/server/platform/users";
import type { Change } from "./director";
import { cancel, canStart, start } from "./phases";
import { decided } from "./progress";
import type { Side } from "./protocol";
import { hasGoneOn, MOST_ENTRANTS, SIDES } from "./protocol";
import type { TournamentRow } from "./stored-tournament";
import { readTournament, type StoredTournament, UNSEEDED, writeState } from "./stored-tournament";
import type { Pairing } from "./tournament-state";

// What entrants and organisers can do. Each runs under the tournament's lock.

function requireUnfinished({ row }: StoredTournament): void {
  if (row.phase === "over") throw refused("tournament_closed", { why: "over" });
}

/** A group's leaders may run any of its tournaments. */
export async function mayOrganise(
  queries: Queries,
  { organiserId, groupId }: TournamentRow,
  user: User,
): Promise<boolean> {
  return (
    organiserId === user.id ||
    (groupId !== null && (await roleIn(queries, groupId, user.id)) === "leader")
  );
}

export function byOrganiser(user: User, change: Change): Change {
  return async (queries, stored) => {
    if (!(await mayOrganise(queries, stored.row, user))) throw refused("organiser_only", {});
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
  const { row, tournament } = await readTournament(queries, before.row.id);
  const isOneRemoved = tournament.entrants.some(
    ({ number, state }) => state === "removed" && own.players.includes(number),
  );
  if (row.cancelled || tournament.pairings[own.number]?.verdict || isOneRemoved)
    throw refused("cannot_settle", { why: "own_battle" });
}

/** A player's pairing, if its running game is in that phase. */
async function pairingAtPhase(
  queries: Queries,
  { tournament, users }: StoredTournament,
  userId: string,
  phase: "placing" | "battle",
): Promise<Pairing | null> {
  const pairing = tournament.pairings.find(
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
    const { row, tournament, entries } = stored;
    const known = entries.find((entry) => entry.userId === user.id);
    // An admin sees every tournament, and still enters a group's only as a member.
    const isOutsider = row.groupId
      ? !(await roleIn(queries, row.groupId, user.id))
      : isSheltered(user);
    if (isOutsider && user.kind !== "computer") throw refused("not_admitted", { why: "group" });
    if (known?.state === "in") return;
    requireUnfinished(stored);
    if (row.phase === "running" && tournament.format !== "arena")
      throw refused("tournament_closed", { why: "started" });
    if (user.kind !== "computer") {
      if (known?.state === "removed") throw refused("not_admitted", { why: "removed" });
      if (row.admits === (isBot(user) ? "people" : "bots"))
        throw refused("not_admitted", { why: isBot(user) ? "people" : "bots" });
    }
    await requireCanPlay(queries, user, extrasIn(fromJson<Rules>(row.rules)));
    const most = MOST_ENTRANTS[tournament.format];
    const hasPlace = known !== undefined && known.seed !== UNSEEDED;
    if (!hasPlace && tournament.entrants.length >= most)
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

/** For players who are banned, deleted or no longer in its group. */
export function departing(...userIds: readonly string[]): Change {
  return async (queries, { row }) => {
    const where = { tournamentId: row.id, userId: { in: [...userIds] }, state: { not: "removed" } };
    if (row.phase === "open") await queries.entrant.deleteMany({ where });
    if (row.phase === "running")
      await queries.entrant.updateMany({ where, data: { state: "withdrawn" } });
  };
}

/** For a banned player, once their departure has resigned their game, which may have been the last. */
export function disqualifying(userId: string): Change {
  return (queries, { row }) =>
    queries.entrant.updateMany({
      where: { tournamentId: row.id, userId },
      data: { state: "removed" },
    });
}

/** Before the start it leaves no trace. In an arena it is a pause. */
export function withdrawing(userId: string, now: number): Change {
  return async (queries, stored) => {
    const { row, tournament } = stored;
    const where = { tournamentId: row.id, userId, state: { in: ["in", "paused"] } };
    const state = tournament.format === "arena" ? "paused" : "withdrawn";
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
  const { row, tournament } = stored;
  const pairing = await pairingAtPhase(queries, stored, userId, "placing");
  if (!pairing) return;
  const pairings = tournament.pairings.with(pairing.number, decided(pairing, "void", null, now));
  await writeState(queries, row.id, tournament, { ...tournament, pairings });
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
    const { row, tournament, users } = stored;
    const pairing = tournament.pairings[number];
    const isNamed = (side: Side): boolean =>
      handleKeyOf(users.get(pairing?.players[side] ?? null)?.handle ?? "") ===
      handleKeyOf(`${winnerHandle}`);
    const winner = winnerHandle === null ? null : SIDES.find(isNamed);
    if (!pairing || pairing.players.includes(null) || winner === undefined)
      throw refused("cannot_settle", { why: "no_such_pairing" });
    if (pairing.verdict === "settled" && pairing.winner === winner) return;
    requireUnfinished(stored);
    if (pairing.verdict === "played") throw refused("cannot_settle", { why: "played" });
    if (hasGoneOn(tournament, pairing)) throw refused("cannot_settle", { why: "gone_on" });
    const pairings = tournament.pairings.with(number, decided(pairing, "settled", winner, now));
    await writeState(queries, row.id, tournament, { ...tournament, pairings });
  };
}

export function starting(needs: Needs<"playClock" | "random">): Change {
  return async (queries, stored) => {
    if (stored.row.phase === "running") return;
    requireUnfinished(stored);
    if (!canStart(stored.tournament)) throw refused("too_few_entrants", {});
    await start(needs, queries, stored);
  };
}

export async function cancelling(queries: Queries, stored: StoredTournament): Promise<void> {
  if (stored.row.cancelled) return;
  requireUnfinished(stored);
  await cancel(queries, stored);
}

export function cancellingAsAdmin(admin: User, now: number): Change {
  return async (queries, stored) => {
    const { cancelled, organiserId: subjectId, name: target } = stored.row;
    if (cancelled) return;
    await cancelling(queries, stored);
    await recordAdminAction(queries, admin, now, {
      action: "cancel_tournament",
      subjectId,
      target,
      detail: "",
    });
  };
}

/** Without its organiser, a tournament goes on only if it can start and somebody is left to play it. */
export async function losingOrganiser(queries: Queries, stored: StoredTournament): Promise<void> {
  const { row, entries } = stored;
  const waitsForWord = row.phase === "open" && (row.startsAt === null || row.repeatZone !== null);
  const hasPlayers = entries.some(
    ({ user, state }) => user.kind !== "computer" && (state === "in" || state === "paused"),
  );
  const hasOnlyComputers = !hasPlayers && entries.some(({ user }) => user.kind === "computer");
  if (row.phase !== "over" && (waitsForWord || hasOnlyComputers)) await cancel(queries, stored);
}

/** About how many games against other levels the computer takes on by entering. */
export function gamesBetweenComputers({ row, entries }: StoredTournament, computer: User): number {
  const levels = entries.filter(({ user, state }) => user.kind === "computer" && state === "in");
  if (levels.some(({ userId }) => userId === computer.id)) return 0;
  // In an arena, each two levels make a game a minute.
  return row.minutes === null ? levels.length * row.games : (levels.length % 2) * row.minutes;
}

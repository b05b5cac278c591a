import { isPlayedOverDays, type Outcome } from "@/lib/rules";
import { arenaMeetings } from "./arena";
import { knockoutMeetings } from "./knockout";
import type { Side, Verdict } from "./protocol";
import { mapSides, otherSide, SIDES } from "./protocol";
import { roundRobinMeetings } from "./round-robin";
import {
  type Entrant,
  firstInGame,
  gamesToWin,
  historiesIn,
  isOut,
  type Meeting,
  type Pairing,
  type TournamentState,
} from "./tournament-state";

/** Bots can play an arena very fast, and its page lists every pairing. */
const MOST_ARENA_PAIRINGS = 2_000;
const MISSED_BEFORE_WITHDRAWN = 2;
/** After this, a game begins though a player is busy, or they could hold everyone up for ever. */
export const LONGEST_HOLD_MS = 10 * 60_000;

export interface Circumstances {
  readonly now: number;
  /** When an arena ends. */
  readonly endsAt: number | null;
  /** Of games that have ended, by id. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
  /** How many more games between programs may begin just now. */
  readonly roomForPrograms: number;
  /** The entrants whose next game should wait. */
  readonly busy: ReadonlySet<number | null>;
  /** How many games may begin in this step. */
  readonly mostGames?: number;
  newGameId(): string;
}

export interface Progress {
  readonly tournament: TournamentState;
  readonly isOver: boolean;
  /** The pairings whose running game is new. */
  readonly begun: readonly Pairing[];
  /**
   * Games that must be ended: those whose pairings were decided without them, and those that a
   * `quitter` has withdrawn from. The second kind is resigned, and its outcome is then taken in.
   */
  readonly calledOff: readonly { readonly gameId: string; readonly quitter: Side | null }[];
  /** Whether someone could play, and is held back for now. */
  readonly isHeldBack: boolean;
  /** Whether another step would begin more games. */
  readonly hasMore: boolean;
}

/** Takes in the games that have ended, and goes on as far as it can. What is unchanged stays the same object. */
export function makeProgress(before: TournamentState, circumstances: Circumstances): Progress {
  const { now, endsAt, outcomes, busy } = circumstances;
  let tournament = withAbsenteesOut(
    before,
    before.pairings.map((each) => withOutcome(before, each, outcomes, now)),
  );
  const isTimeUp = endsAt !== null && now >= endsAt;

  // A bye or a forfeit can decide the next pairing too.
  for (;;) {
    const current = tournament;
    tournament = {
      ...current,
      pairings: current.pairings.map((each) => withWalkover(current, each, now)),
    };
    const meetings = isTimeUp ? [] : meetingsDue(tournament, now, busy);
    if (meetings.length === 0) break;
    tournament = withMeetings(tournament, meetings);
  }

  const calledOff = tournament.pairings.flatMap((pairing) => {
    const { verdict, runningGameId: gameId } = pairing;
    const quitter = verdict ? null : quitterIn(tournament, pairing);
    return gameId && (verdict || quitter !== null) ? { gameId, quitter } : [];
  });
  // An arena's last games may be played out, but do not count.
  const pairings = tournament.pairings
    .map((each) => (isTimeUp && !each.verdict ? decided(each, "void", null, now) : each))
    .map((each) => (each.verdict && each.runningGameId ? { ...each, runningGameId: null } : each));
  const mayGoOn =
    tournament.format === "arena" && !isTimeUp && pairings.length < MOST_ARENA_PAIRINGS;
  return {
    ...beginGames({ ...tournament, pairings }, circumstances),
    calledOff,
    isOver: !mayGoOn && pairings.every((each) => each.verdict),
  };
}

export function decided(
  pairing: Pairing,
  verdict: Verdict,
  winner: Side | null,
  now: number,
): Pairing {
  return { ...pairing, verdict, winner, endedAt: now };
}

/** For a pairing that one side, or both, will not play. */
function forfeitedBy(pairing: Pairing, absent: readonly Side[], now: number): Pairing {
  const [side, other] = absent;
  return side === undefined || other !== undefined
    ? decided(pairing, "void", null, now)
    : decided(pairing, "forfeit", otherSide(side), now);
}

function withOutcome(
  { format, games }: TournamentState,
  pairing: Pairing,
  outcomes: Circumstances["outcomes"],
  now: number,
): Pairing {
  const outcome = !pairing.verdict && pairing.runningGameId && outcomes.get(pairing.runningGameId);
  if (!outcome) return pairing;
  const winner = SIDES.find((side) => side === outcome.winner);
  const absent = SIDES.filter((side) => outcome.abort?.seats.includes(side));
  if (winner === undefined) return forfeitedBy({ ...pairing, runningGameId: null }, absent, now);
  const wins = mapSides((side) => pairing.wins[side] + Number(side === winner));
  const played = { ...pairing, wins, runningGameId: null };
  const isComplete =
    format === "knockout" ? wins[winner] === gamesToWin({ games }) : wins[0] + wins[1] === games;
  if (!isComplete) return played;
  return decided(
    played,
    "played",
    SIDES.find((side) => wins[side] > wins[otherSide(side)]) ?? null,
    now,
  );
}

/** Each game that someone misses keeps an opponent waiting, so they are not paired for ever. */
function withAbsenteesOut(before: TournamentState, pairings: readonly Pairing[]): TournamentState {
  const histories = historiesIn({ ...before, pairings });
  const entrants = before.entrants.map((entrant): Entrant => {
    const missed = (histories.get(entrant.number) ?? []).filter(
      ([{ verdict, winner, gameIds }, side]) =>
        (verdict === "forfeit" || verdict === "void") && winner !== side && gameIds.length > 0,
    );
    const hasJustMissed = missed.some(([pairing]) => pairing !== before.pairings[pairing.number]);
    if (!hasJustMissed || entrant.state !== "in") return entrant;
    if (before.format === "arena") return { ...entrant, state: "paused" };
    return missed.length >= MISSED_BEFORE_WITHDRAWN ? { ...entrant, state: "withdrawn" } : entrant;
  });
  return { ...before, entrants, pairings };
}

function quitterIn({ entrants }: TournamentState, { players }: Pairing): Side | null {
  const hasQuit = (side: Side): boolean =>
    entrants.some(({ number, state }) => number === players[side] && state === "withdrawn");
  return SIDES.find(hasQuit) ?? null;
}

function withWalkover(tournament: TournamentState, pairing: Pairing, now: number): Pairing {
  const { entrants } = tournament;
  const awaitsResignation = pairing.runningGameId && quitterIn(tournament, pairing) !== null;
  if (pairing.verdict || awaitsResignation) return pairing;
  const absent = SIDES.filter(
    (side) => !entrants.some((each) => each.number === pairing.players[side] && !isOut(each)),
  );
  if (absent.length === 1 && pairing.players[1] === null) return decided(pairing, "bye", 0, now);
  return absent.length > 0 ? forfeitedBy(pairing, absent, now) : pairing;
}

function meetingsDue(
  tournament: TournamentState,
  now: number,
  busy: Circumstances["busy"],
): Meeting[] {
  if (tournament.format === "knockout") return knockoutMeetings(tournament);
  if (tournament.format === "round-robin") return roundRobinMeetings(tournament);
  return tournament.pairings.length < MOST_ARENA_PAIRINGS
    ? arenaMeetings(tournament, now, busy)
    : [];
}

/** Unless the format says, whoever has fired first less often does, and of equals the second-named. */
function withMeetings(tournament: TournamentState, meetings: readonly Meeting[]): TournamentState {
  const histories = historiesIn(tournament);
  const headStarts = (entrant: number | null): number =>
    (histories.get(entrant) ?? [])
      .flatMap(([pairing, side]) =>
        pairing.gameIds.map((_, game) => (firstInGame(pairing, game) === side ? 1 : -1)),
      )
      .reduce((total: number, each) => total + each, 0);
  const fresh = meetings.map(
    ({ players, first, ...where }, index): Pairing => ({
      ...where,
      number: tournament.pairings.length + index,
      players,
      first: first ?? (headStarts(players[0]) < headStarts(players[1]) ? 0 : 1),
      gameIds: [],
      runningGameId: null,
      wins: [0, 0],
      verdict: null,
      winner: null,
      endedAt: null,
    }),
  );
  return { ...tournament, pairings: [...tournament.pairings, ...fresh] };
}

/** Everyone plays one pairing at a time, except over days. Nobody waits for a whole round to end. */
function beginGames(
  tournament: TournamentState,
  { now, roomForPrograms, busy, mostGames, newGameId }: Circumstances,
): Pick<Progress, "tournament" | "begun" | "isHeldBack" | "hasMore"> {
  const programs = new Set<number | null>(
    tournament.entrants.filter((each) => each.isProgram).map((each) => each.number),
  );
  const open = tournament.pairings.filter((each) => !each.verdict);
  const engaged = new Set(
    open.filter((each) => each.gameIds.length > 0).flatMap((each) => each.players),
  );
  const begun: Pairing[] = [];
  const held = new Map<number, number>();
  let [room, isHeldBack, hasMore] = [roomForPrograms, false, false];

  for (const pairing of open.filter((each) => !each.runningGameId)) {
    const { players, gameIds, heldSince = now } = pairing;
    if (
      gameIds.length === 0 &&
      !isPlayedOverDays(tournament) &&
      players.some((each) => engaged.has(each))
    )
      continue;
    const isHeld = now - heldSince < LONGEST_HOLD_MS && players.some((each) => busy.has(each));
    if (isHeld) held.set(pairing.number, heldSince);
    if (isHeld || (players.every((each) => programs.has(each)) && room-- <= 0)) {
      isHeldBack = true;
      continue;
    }
    hasMore = begun.length === mostGames;
    if (hasMore) continue;
    for (const each of players) engaged.add(each);
    const runningGameId = newGameId();
    begun.push({
      ...pairing,
      heldSince: undefined,
      runningGameId,
      gameIds: [...gameIds, runningGameId],
    });
  }
  const pairings = tournament.pairings.map((each) => {
    const heldSince = held.get(each.number);
    const waiting = heldSince === each.heldSince ? each : { ...each, heldSince };
    return begun.find(({ number }) => number === each.number) ?? waiting;
  });
  return { tournament: { ...tournament, pairings }, begun, isHeldBack, hasMore };
}

import { isPlayedOverDays, type Outcome, otherSeat, SEATS, type Seat, withSeat } from "@/lib/rules";
import { arenaMeetings } from "./arena";
import {
  type Contest,
  type Entrant,
  firstInGame,
  historiesIn,
  isOut,
  type Meeting,
  type Pairing,
} from "./contest";
import { knockoutMeetings } from "./knockout";
import type { Verdict } from "./protocol";
import { roundRobinMeetings } from "./round-robin";

/** Bots can play an arena very fast, and its page lists every pairing. */
const MOST_ARENA_PAIRINGS = 2_000;
const MISSED_BEFORE_WITHDRAWN = 2;

export interface Circumstances {
  readonly now: number;
  /** When an arena ends. */
  readonly endsAt: number | null;
  /** Of games that have ended, by id. */
  readonly outcomes: ReadonlyMap<string, Outcome>;
  /** How many more games between programs may begin just now. */
  readonly roomForPrograms: number;
  newGameId(): string;
}

export interface Progress {
  readonly contest: Contest;
  readonly isOver: boolean;
  /** The pairings whose running game is new. */
  readonly begun: readonly Pairing[];
  /** Games whose pairings were decided without them. Only a player's own withdrawal loses one. */
  readonly calledOff: readonly { readonly gameId: string; readonly quitter: Seat | null }[];
  /** Whether someone could play, and is held back for now. */
  readonly isHeldBack: boolean;
}

/** Takes in the games that have ended, and goes on as far as it can. What is unchanged stays the same object. */
export function makeProgress(before: Contest, circumstances: Circumstances): Progress {
  const { now, endsAt, outcomes } = circumstances;
  let contest = withAbsenteesOut(
    before,
    before.pairings.map((each) => withOutcome(before, each, outcomes, now)),
  );
  const isTimeUp = endsAt !== null && now >= endsAt;

  // A bye or a forfeit can decide the next pairing too.
  for (;;) {
    const current = contest;
    contest = {
      ...current,
      pairings: current.pairings.map((each) => withWalkover(current, each, now)),
    };
    const meetings = isTimeUp ? [] : meetingsDue(contest, now);
    if (meetings.length === 0) break;
    contest = withMeetings(contest, meetings);
  }

  const hasQuit = (number: number | null): boolean =>
    contest.entrants.some((each) => each.number === number && each.state === "withdrawn");
  const calledOff = contest.pairings.flatMap(({ verdict, players, runningGameId: gameId }) =>
    verdict && gameId
      ? { gameId, quitter: SEATS.find((seat) => hasQuit(players[seat])) ?? null }
      : [],
  );
  // An arena's last games may be played out, but do not count.
  const pairings = contest.pairings
    .map((each) => (isTimeUp && !each.verdict ? decided(each, "void", null, now) : each))
    .map((each) => (each.verdict && each.runningGameId ? { ...each, runningGameId: null } : each));
  const mayGoOn = contest.format === "arena" && !isTimeUp && pairings.length < MOST_ARENA_PAIRINGS;
  return {
    ...beginGames({ ...contest, pairings }, circumstances),
    calledOff,
    isOver: !mayGoOn && pairings.every((each) => each.verdict),
  };
}

export function decided(
  pairing: Pairing,
  verdict: Verdict,
  winner: Seat | null,
  now: number,
): Pairing {
  return { ...pairing, verdict, winner, endedAt: now };
}

/** For a pairing that one side, or both, will not play. */
function forfeitedBy(pairing: Pairing, absent: readonly Seat[], now: number): Pairing {
  const [seat, other] = absent;
  return seat === undefined || other !== undefined
    ? decided(pairing, "void", null, now)
    : decided(pairing, "forfeit", otherSeat(seat), now);
}

function withOutcome(
  { format, games }: Contest,
  pairing: Pairing,
  outcomes: Circumstances["outcomes"],
  now: number,
): Pairing {
  const outcome = !pairing.verdict && pairing.runningGameId && outcomes.get(pairing.runningGameId);
  if (!outcome) return pairing;
  const { winner, abort } = outcome;
  if (winner === null)
    return forfeitedBy({ ...pairing, runningGameId: null }, abort?.seats ?? [], now);

  const wins = withSeat(pairing.wins, winner, pairing.wins[winner] + 1);
  const played = { ...pairing, wins, runningGameId: null };
  const isComplete = format === "knockout" ? wins[winner] > games / 2 : wins[0] + wins[1] === games;
  if (!isComplete) return played;
  return decided(
    played,
    "played",
    SEATS.find((seat) => wins[seat] > wins[otherSeat(seat)]) ?? null,
    now,
  );
}

/** Each game that someone misses keeps an opponent waiting, so they are not paired for ever. */
function withAbsenteesOut(before: Contest, pairings: readonly Pairing[]): Contest {
  const histories = historiesIn({ ...before, pairings });
  const entrants = before.entrants.map((entrant): Entrant => {
    const missed = (histories.get(entrant.number) ?? []).filter(
      ([{ verdict, winner, gameIds }, seat]) =>
        (verdict === "forfeit" || verdict === "void") && winner !== seat && gameIds.length > 0,
    );
    const hasJustMissed = missed.some(([pairing]) => pairing !== before.pairings[pairing.number]);
    if (!hasJustMissed || entrant.state !== "in") return entrant;
    if (before.format === "arena") return { ...entrant, state: "paused" };
    return missed.length >= MISSED_BEFORE_WITHDRAWN ? { ...entrant, state: "withdrawn" } : entrant;
  });
  return { ...before, entrants, pairings };
}

function withWalkover({ entrants }: Contest, pairing: Pairing, now: number): Pairing {
  if (pairing.verdict) return pairing;
  const absent = SEATS.filter(
    (seat) => !entrants.some((each) => each.number === pairing.players[seat] && !isOut(each)),
  );
  if (absent.length === 1 && pairing.players[1] === null) return decided(pairing, "bye", 0, now);
  return absent.length > 0 ? forfeitedBy(pairing, absent, now) : pairing;
}

function meetingsDue(contest: Contest, now: number): Meeting[] {
  if (contest.format === "knockout") return knockoutMeetings(contest);
  if (contest.format === "round-robin") return roundRobinMeetings(contest);
  return contest.pairings.length < MOST_ARENA_PAIRINGS ? arenaMeetings(contest, now) : [];
}

/** Unless the format says, whoever has fired first less often does, and of equals the second-named. */
function withMeetings(contest: Contest, meetings: readonly Meeting[]): Contest {
  const histories = historiesIn(contest);
  const headStarts = (entrant: number | null): number =>
    (histories.get(entrant) ?? [])
      .flatMap(([pairing, seat]) =>
        pairing.gameIds.map((_, game) => (firstInGame(pairing, game) === seat ? 1 : -1)),
      )
      .reduce((total: number, each) => total + each, 0);
  const fresh = meetings.map(
    ({ players, first, ...where }, index): Pairing => ({
      ...where,
      number: contest.pairings.length + index,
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
  return { ...contest, pairings: [...contest.pairings, ...fresh] };
}

/** Everyone plays one pairing at a time, except over days. Nobody waits for a whole round to end. */
function beginGames(
  contest: Contest,
  { roomForPrograms, newGameId }: Circumstances,
): Pick<Progress, "contest" | "begun" | "isHeldBack"> {
  const programs = new Set<number | null>(
    contest.entrants.filter((each) => each.isProgram).map((each) => each.number),
  );
  const open = contest.pairings.filter((each) => !each.verdict);
  const engaged = new Set(
    open.filter((each) => each.gameIds.length > 0).flatMap((each) => each.players),
  );
  const begun: Pairing[] = [];
  let [room, isHeldBack] = [roomForPrograms, false];

  for (const pairing of open.filter((each) => !each.runningGameId)) {
    const { players, gameIds } = pairing;
    if (
      gameIds.length === 0 &&
      !isPlayedOverDays(contest) &&
      players.some((each) => engaged.has(each))
    )
      continue;
    if (players.every((each) => programs.has(each)) && room-- <= 0) {
      isHeldBack = true;
      continue;
    }
    for (const each of players) engaged.add(each);
    const runningGameId = newGameId();
    begun.push({ ...pairing, runningGameId, gameIds: [...gameIds, runningGameId] });
  }
  const pairings = contest.pairings.map(
    (each) => begun.find(({ number }) => number === each.number) ?? each,
  );
  return { contest: { ...contest, pairings }, begun, isHeldBack };
}

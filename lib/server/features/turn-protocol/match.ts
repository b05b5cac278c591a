import type { Strategy } from "@/lib/ai/situation";
import {
  type Answer,
  allPoints,
  answerShot,
  type Board,
  fitsSomeFleet,
  formatCell,
  hasTried,
  isDefeated,
  kindsAfloat,
  type Point,
  PRESETS,
  pick,
  pointOf,
  type Random,
  type Rules,
  readShot,
  receiveShot,
  type Shot,
} from "@/lib/rules";
import { english } from "@/lib/words/english";
import { type Doubt, type Exchange, type MatchShot, type Side, wordDoubt } from "./protocol";

export const MATCH_RULES: Rules = {
  ...PRESETS.classic,
  fleet: [
    { name: "battleship", length: 5 },
    { name: "cruiser", length: 4 },
    { name: "submarine", length: 3 },
    { name: "frigate", length: 3 },
    { name: "destroyer", length: 2 },
  ],
};

/** A game against a client that keeps its own fleet, and so can only be taken at its word. */
export interface Match {
  /** The server's waters. */
  readonly board: Board;
  readonly clientShots: readonly Shot[];
  /** The server's shots, with what the client said of them. */
  readonly serverShots: readonly Shot[];
  readonly exchanges: readonly Exchange[];
  /** The first side to lose. Play may go on after the client has. */
  readonly loser: Side | null;
}

/** What a client says in one request, in either dialect. */
export interface ClientReport {
  readonly answer: { readonly hit: boolean; readonly sunk: string | null } | null;
  readonly lost: boolean;
  readonly move: Point | null;
}

export function openMatch(board: Board): Match {
  return { board, clientShots: [], serverShots: [], exchanges: [], loser: null };
}

/** Nothing more can be played once the server's fleet is sunk or the client has stopped firing. */
export function isClosed({ board, exchanges }: Match): boolean {
  return isDefeated(board) || exchanges.at(-1)?.clientShot === null;
}

export function play(
  match: Match,
  report: ClientReport,
  strategy: Strategy,
  random: Random,
): Exchange {
  const answered = answerToLastMove(match, report);
  const serverShots = withShot(match.serverShots, answered);
  const previous = match.exchanges.at(-1);
  const doubt = previous?.warning ? previous.doubt : doubtOf(report, answered, serverShots);
  const heard = {
    answered,
    clientLost: report.lost || kindsAfloat(MATCH_RULES, serverShots).length === 0,
    warning: doubt ? wordDoubt(english, doubt) : (previous?.warning ?? null),
    doubt,
  };
  if (!report.move) return { ...heard, clientShot: null, serverMove: null };
  const serverMove = formatCell(chooseMove(serverShots, strategy, random));
  return { ...heard, clientShot: receive(match, report.move), serverMove };
}

export function applyExchange(match: Match, exchange: Exchange): Match {
  const { answered, clientLost, clientShot } = exchange;
  const board = clientShot ? receiveShot(match.board, pointOf(clientShot.cell)) : match.board;
  const losesNow = clientLost ? "client" : isDefeated(board) ? "server" : null;
  return {
    board,
    clientShots: withShot(match.clientShots, clientShot),
    serverShots: withShot(match.serverShots, answered),
    exchanges: [...match.exchanges, exchange],
    loser: match.loser ?? losesNow,
  };
}

export function answerIn({ hit, sunk }: NonNullable<ClientReport["answer"]>): Answer {
  if (sunk) return { result: "sunk", ship: sunk };
  return { result: hit ? "hit" : "miss" };
}

function answerToLastMove(match: Match, { answer }: ClientReport): MatchShot | null {
  const cell = match.exchanges.at(-1)?.serverMove;
  if (!cell || !answer) return null;
  const shot = { cell, ...answerIn(answer) };
  return hasTried(match.serverShots, pointOf(cell)) ? { ...shot, repeated: true } : shot;
}

function receive(match: Match, point: Point): MatchShot {
  const cell = formatCell(point);
  if (hasTried(match.clientShots, point)) return { cell, result: "miss", repeated: true };
  return { cell, ...answerShot(MATCH_RULES, match.board, point) };
}

/** A client can outlast all hundred cells, and must still be sent a move. */
function chooseMove(tracking: readonly Shot[], strategy: Strategy, random: Random): Point {
  const points = allPoints(MATCH_RULES);
  const situation = { rules: MATCH_RULES, tracking, shots: 1 };
  const [chosen] = tracking.length < points.length ? strategy(situation, random) : [];
  return chosen ?? pick(random, points);
}

function withShot(tracking: readonly Shot[], shot: MatchShot | null): readonly Shot[] {
  return shot && !shot.repeated ? [...tracking, readShot(shot)] : tracking;
}

function doubtOf(
  report: ClientReport,
  answered: MatchShot | null,
  serverShots: readonly Shot[],
): Doubt | undefined {
  if (!answered || answered.repeated) return undefined;
  const { cell, result } = answered;
  if (result === "sunk" && !report.answer?.hit) return { code: "sunk_without_hit", cell };
  if (!fitsSomeFleet(MATCH_RULES, serverShots)) return { code: "no_fleet_fits", cell };
  const [afloat] = kindsAfloat(MATCH_RULES, serverShots);
  return report.lost && afloat ? { code: "lost_while_afloat", cell, ship: afloat.name } : undefined;
}

import { z } from "zod";
import { cell } from "@/lib/protocol/commands";
import { formatCell } from "@/lib/rules";
import { parse, type Refused, refused } from "@/lib/server/platform/refused";
import type { ErrorParams } from "@/lib/words/problems";
import { matchId, missing, orNone, requireOnBoard, sunk, truth, warningOf } from "./fields";
import { answerIn, type ClientReport, isClosed, type Match } from "./match";
import type { Matches } from "./matches";
import type { Exchange } from "./protocol";

const turnID = z.int("must be a whole number that counts up from 1");

const takeTurnRequest = z.object({
  gameID: matchId,
  response: orNone(z.object({ turnID, hit: truth, sunk, lost: orNone(truth) })),
  turn: orNone(z.object({ turnID, move: cell })),
});

type TakeTurnRequest = z.output<typeof takeTurnRequest>;

/** Turn ids count up across both sides: exchange N holds the client's 2N - 1 and the server's 2N. */
export async function takeTurn(matches: Matches, body: unknown, address: string): Promise<object> {
  const request = parse(takeTurnRequest, body);
  const report = reportIn(request);
  const index = (request.response?.turnID ?? 0) / 2;
  const match = await matches.exchange(request.gameID, address, (before) => {
    const earlier = before.exchanges[index];
    const idsAgree = !request.turn || request.turn.turnID === 2 * index + 1;
    if (earlier && idsAgree && says(earlier, report)) return null;
    if (!isClosed(before)) requireNextIds(before, request);
    return report;
  });
  return { gameID: request.gameID, ...replyTo(match, index) };
}

function reportIn({ response, turn }: TakeTurnRequest): ClientReport {
  const lost = response?.lost ?? false;
  if (!turn && !lost) {
    throw missing("turn", 'be like {"turnID": 1, "move": "F3"} unless "response" has "lost": true');
  }
  const move = lost ? null : (turn?.move ?? null);
  requireOnBoard(move, "turn.move");
  return { answer: response ?? null, lost, move };
}

/** Whether a report is the one that an exchange was played from. */
function says({ answered, clientShot }: Exchange, { answer, move }: ClientReport): boolean {
  const given = answer && answerIn(answer);
  const sameAnswer = answered?.result === given?.result && answered?.ship === given?.ship;
  return sameAnswer && clientShot?.cell === (move ? formatCell(move) : undefined);
}

function requireNextIds({ exchanges }: Match, { response, turn }: TakeTurnRequest): void {
  const last = 2 * exchanges.length;
  const cell = `${exchanges.at(-1)?.serverMove}`;
  const wrong = (field: string, params: ErrorParams<"wrong_turn_id">): Refused =>
    refused("wrong_turn_id", params, { field });
  if (last === 0 && response) throw wrong("response", { why: "early_response" });
  if (last > 0 && !response) throw wrong("response", { why: "no_response", last, cell });
  if (response && response.turnID !== last) {
    throw wrong("response.turnID", { why: "other_response", sent: response.turnID, last, cell });
  }
  if (turn && turn.turnID !== last + 1) {
    throw wrong("turn.turnID", { why: "other_turn", sent: turn.turnID, expected: last + 1 });
  }
}

function replyTo(match: Match, index: number): object {
  const exchange = match.exchanges[index];
  if (!exchange) throw new Error("The exchange was not stored.");
  const { clientShot, serverMove } = exchange;
  const winner = match.loser === "client" ? "server" : "client";
  if (!clientShot) return { winner, ...warningOf(exchange) };
  const response = {
    turnID: 2 * index + 1,
    hit: clientShot.result !== "miss",
    sunk: clientShot.ship ?? null,
  };
  const sankTheLast = isClosed(match) && index === match.exchanges.length - 1;
  if (sankTheLast) return { response: { ...response, lost: true }, winner, ...warningOf(exchange) };
  return { response, turn: { turnID: 2 * index + 2, move: serverMove }, ...warningOf(exchange) };
}

import { z } from "zod";
import { cell } from "@/lib/protocol/commands";
import type { Exchange } from "@/lib/protocol/match";
import { formatCell } from "@/lib/rules";
import { parse, Refused } from "../refused";
import { insistOnBoard, matchId, missing, orNone, sunk, truth, warningOf } from "./fields";
import { answerIn, isClosed, type Match, type Report } from "./match";
import type { Matches } from "./matches";

const turnID = z.int("must be a whole number that counts up from 1");

const takeTurnRequest = z.object({
  gameID: matchId,
  response: orNone(z.object({ turnID, hit: truth, sunk, lost: orNone(truth) })),
  turn: orNone(z.object({ turnID, move: cell })),
});

type TakeTurnRequest = z.output<typeof takeTurnRequest>;

/** Turn ids count up across both sides: exchange N holds the client's 2N - 1 and the server's 2N. */
export async function takeTurn(matches: Matches, body: unknown): Promise<object> {
  const request = parse(takeTurnRequest, body);
  const report = reportIn(request);
  const index = (request.response?.turnID ?? 0) / 2;
  const match = await matches.exchange(request.gameID, (before) => {
    const earlier = before.exchanges[index];
    const idsAgree = !request.turn || request.turn.turnID === 2 * index + 1;
    if (earlier && idsAgree && says(earlier, report)) return null;
    if (!isClosed(before)) insistOnNextIds(before, request);
    return report;
  });
  return { gameID: request.gameID, ...replyTo(match, index) };
}

function reportIn({ response, turn }: TakeTurnRequest): Report {
  const lost = response?.lost ?? false;
  if (!turn && !lost) {
    throw missing("turn", 'be like {"turnID": 1, "move": "F3"} unless "response" has "lost": true');
  }
  const move = lost ? null : (turn?.move ?? null);
  insistOnBoard(move, "turn.move");
  return { answer: response ?? null, lost, move };
}

/** Whether a report is the one that an exchange was played from. */
function says({ answered, clientShot }: Exchange, { answer, move }: Report): boolean {
  const given = answer && answerIn(answer);
  const sameAnswer = answered?.result === given?.result && answered?.ship === given?.ship;
  return sameAnswer && clientShot?.cell === (move ? formatCell(move) : undefined);
}

function insistOnNextIds({ exchanges }: Match, { response, turn }: TakeTurnRequest): void {
  const lastId = 2 * exchanges.length;
  const wrong = (field: string, message: string): Refused =>
    new Refused("wrong_turn_id", `"${field}" ${message}.`, { field });
  if (lastId === 0 && response) {
    throw wrong("response", "must be left out of the first request, since you fire first");
  }
  const lastMove = `the server's move ${lastId} at ${exchanges.at(-1)?.serverMove}`;
  if (lastId > 0 && !response) throw wrong("response", `is missing, and must answer ${lastMove}`);
  if (response && response.turnID !== lastId) {
    throw wrong("response.turnID", `is ${response.turnID}, but must answer ${lastMove}`);
  }
  if (turn && turn.turnID !== lastId + 1) {
    throw wrong("turn.turnID", `is ${turn.turnID}, but must be ${lastId + 1}`);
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

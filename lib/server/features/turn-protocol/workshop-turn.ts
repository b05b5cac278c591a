import { z } from "zod";
import { cell } from "@/lib/protocol/commands";
import { isDefeated } from "@/lib/rules";
import { parse } from "@/lib/server/platform/refused";
import { matchId, missing, orNone, requireOnBoard, sunk, truth, warningOf } from "./fields";
import type { Matches } from "./matches";

const GUESS = 'be like {"guess": "A7"}';

const workshopRequest = z.object({
  game_id: matchId,
  response: orNone(z.object({ hit: truth.optional(), sunk, lost: orNone(truth) })),
  guess: orNone(z.object({ guess: orNone(cell) }, `must ${GUESS}`)),
});

/**
 * The dialect of Aja Hammerly's workshop server. Its clients may play on after they have lost, and
 * read a guess from every reply, so there always is one.
 */
export async function workshopTurn(
  matches: Matches,
  body: unknown,
  address: string,
): Promise<object> {
  const { game_id, response, guess } = parse(workshopRequest, body);
  const move = guess?.guess ?? null;
  const lost = response?.lost ?? false;
  if (!move && !lost) throw missing("guess", GUESS);
  requireOnBoard(move, "guess.guess");

  const match = await matches.exchange(game_id, address, ({ exchanges }) => {
    const lastGuess = exchanges.at(-1)?.serverMove;
    if (lastGuess && response?.hit !== undefined)
      return { answer: { hit: response.hit, sunk: response.sunk }, lost, move };
    if (lastGuess && move)
      throw missing("response.hit", `be true or false, to answer the server's guess ${lastGuess}`);
    return { answer: null, lost: !move, move };
  });

  const exchange = match.exchanges.at(-1);
  if (!exchange) throw new Error("The exchange was not stored.");
  const { result = "miss", ship } = exchange.clientShot ?? {};
  return {
    game_id,
    response: { hit: result !== "miss", sunk: ship, lost: isDefeated(match.board) },
    guess: { guess: match.exchanges.findLast((each) => each.serverMove)?.serverMove },
    ...warningOf(exchange),
  };
}

import { z } from "zod";
import { cell } from "@/lib/protocol/commands";
import { isDefeated } from "@/lib/rules";
import { parse } from "@/lib/server/platform/refused";
import { matchId, missing, orNone, requireOnBoard, sunk, truth, warningOf } from "./fields";
import type { Matches } from "./matches";

const workshopRequest = z.object({
  game_id: matchId,
  response: orNone(z.object({ hit: truth.optional(), sunk, lost: orNone(truth) })),
  guess: z.object({ guess: cell }, 'must be like {"guess": "A7"}'),
});

/**
 * The dialect of Aja Hammerly's workshop server. Its clients play on after they have lost and
 * read a guess from every reply, so there always is one.
 */
export async function workshopTurn(matches: Matches, body: unknown): Promise<object> {
  const { game_id, response, guess } = parse(workshopRequest, body);
  requireOnBoard(guess.guess, "guess.guess");
  const match = await matches.exchange(game_id, ({ exchanges }) => {
    const lastGuess = exchanges.at(-1)?.serverMove;
    if (!lastGuess) return { answer: null, lost: false, move: guess.guess };
    if (response?.hit === undefined) {
      throw missing("response.hit", `be true or false, to answer the server's guess ${lastGuess}`);
    }
    const answer = { hit: response.hit, sunk: response.sunk };
    return { answer, lost: response.lost ?? false, move: guess.guess };
  });
  const exchange = match.exchanges.at(-1);
  if (!exchange?.clientShot) throw new Error("The exchange was not stored.");
  const { result, ship } = exchange.clientShot;
  return {
    game_id,
    response: { hit: result !== "miss", sunk: ship, lost: isDefeated(match.board) },
    guess: { guess: exchange.serverMove },
    ...warningOf(exchange),
  };
}

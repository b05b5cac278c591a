import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { z } from "zod";
import type { playedGame } from "@/lib/protocol/played-game";
import type { PlayedMove, Review, ReviewProgress } from "@/lib/protocol/review";
import type { Command, Game, Refusal } from "@/lib/rules";
import {
  actorOf,
  apply,
  createGame,
  decide,
  isRefusal,
  moveOf,
  moveRecordIn,
  seatingTerms,
} from "@/lib/rules";
import { refused, refusedByRules } from "@/lib/server/platform/refused";
import type { ReviewInput } from "./review-worker";
import type { Reviewer } from "./reviewer";

type PlayedGame = z.output<typeof playedGame>;

const MOMENT = { now: 0, allPresent: true };

/** Reviews of games that the site does not keep. Each waits a few minutes in memory for whoever asked. */
export class PlayedGames {
  readonly #ready = new LRUCache<string, Review>({ max: 20, ttl: 5 * 60_000, ttlAutopurge: true });

  constructor(private readonly reviewer: Reviewer) {}

  async request(played: PlayedGame, address: string): Promise<Review | ReviewProgress> {
    const key = createHash("sha256").update(JSON.stringify(played)).digest("hex");
    const ready = this.#ready.get(key);
    if (ready) return ready;
    const input = inputOf(played);
    const keep = async (review: Review): Promise<unknown> => this.#ready.set(key, review);
    return this.reviewer.askAsReader(
      { key, urgency: "reader", prepare: async () => input, keep },
      address,
    );
  }
}

/** Plays the game again by the rules, so that every answer is the site's own. */
function inputOf({ rules, first, teams, handicap, fleets, moves }: PlayedGame): ReviewInput {
  const seats = fleets.length;
  const terms = seatingTerms(seats, teams, handicap);
  const named = [first, ...moves.flatMap((move) => ("resigns" in move ? move.resigns : []))];
  const stranger = named.find((seat) => seat >= seats);
  if (stranger !== undefined) throw refused("bad_seat", { why: "no_such_seat", seat: stranger });
  if (terms.teams && seats % 2 === 1) throw refused("cannot_start", { why: "uneven_teams" });

  let game = createGame({ rules, first, turnSeconds: null, ...terms });
  const played: PlayedMove[] = [];
  function run(command: Command | Refusal): void {
    const event = isRefusal(command) ? command : decide(game, command, MOMENT);
    if (isRefusal(event)) throw refusedByRules(event);
    if (event.type === "fired")
      played.push({ seat: event.seat, target: event.target, ...moveRecordIn(event) });
    game = apply(game, event);
  }

  while (!game.full) run({ type: "join" });
  for (const [seat, placements] of fleets.entries()) run({ type: "place", seat, placements });
  for (const move of moves) run(commandFor(game, move));
  if (!game.outcome) throw refused("game_not_over", { why: "for_review" });
  return {
    rules,
    ...terms,
    winner: game.outcome.winner,
    moves: played,
    fleets: fleets.map(() => null),
  };
}

function commandFor({ turn }: Game, sent: PlayedGame["moves"][number]): Command | Refusal {
  if ("resigns" in sent) return { type: "resign", seat: sent.resigns };
  const move = moveOf(sent);
  return isRefusal(move)
    ? move
    : { type: "fire", seat: turn ? actorOf(turn) : 0, target: sent.target ?? undefined, move };
}

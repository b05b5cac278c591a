import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { PlayedGame } from "@/lib/protocol/played-game";
import { logOf } from "@/lib/protocol/played-game";
import type { Review, ReviewProgress } from "@/lib/protocol/review";
import { isRefusal, moveRecordIn, replay } from "@/lib/rules";
import { refused, refusedByRules } from "@/lib/server/platform/refused";
import type { ReviewInput } from "./review-worker";
import type { Reviewer } from "./reviewer";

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

function inputOf(played: PlayedGame): ReviewInput {
  const log = logOf(played);
  if (isRefusal(log)) throw refusedByRules(log);
  const { rules, seats, teams, handicap, outcome, players } = replay(log);
  if (!outcome) throw refused("game_not_over", { why: "for_review" });
  const moves = log.flatMap((event) =>
    event.type === "fired"
      ? { seat: event.seat, target: event.target, ...moveRecordIn(event) }
      : [],
  );
  return {
    rules,
    seats,
    teams,
    handicap,
    winner: outcome.winner,
    moves,
    fleets: players.map(() => null),
  };
}

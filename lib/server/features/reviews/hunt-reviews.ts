import type { PlayedMove, Review, ReviewProgress } from "@/lib/protocol/review";
import { type Rules, type ShipRecord, type ShotRecord, shotsInHuntTurn } from "@/lib/rules";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import type { ReviewInput } from "./review-worker";
import type { Reviewable, Reviewer } from "./reviewer";

interface SeenHunt {
  readonly rules: Rules;
  readonly shots: readonly ShotRecord[];
  readonly par: number;
  readonly fleet: readonly ShipRecord[] | null;
}

/** Refuses a reader who may not see the hunt. */
export type ViewHunt = (id: string, reader: User | null) => Promise<SeenHunt>;

/** A hunt is reviewed as a game in which only seat 0 fires, at seat 1's fleet. */
export class HuntReviews {
  constructor(
    private readonly viewHunt: ViewHunt,
    private readonly reviewer: Reviewer,
  ) {}

  async request(
    huntId: string,
    reader: User | null,
    hurry: boolean,
    address: string,
  ): Promise<Review | ReviewProgress> {
    const hunt = await this.viewHunt(huntId, reader);
    if (!hunt.fleet) throw refused("game_not_over", { why: "for_review" });
    const subject: Reviewable = { id: huntId, isHunt: true, input: async () => inputOf(hunt) };
    const answer = await this.reviewer.request(subject, hurry, address);
    if ("progress" in answer) return answer;
    // A hunt has one par, the one that its player was shown.
    const [, par = null] = answer.pars;
    return { ...answer, pars: [null, par && { ...par, admiral: hunt.par }] };
  }
}

function inputOf({ rules, shots, fleet }: SeenHunt): ReviewInput {
  const size = shotsInHuntTurn(rules);
  const moves = Array.from(
    { length: Math.ceil(shots.length / size) },
    (_, turn): PlayedMove => ({
      seat: 0,
      shots: shots.slice(turn * size, (turn + 1) * size),
    }),
  );
  return { rules, moves, fleets: [null, fleet] };
}

import { isBot } from "@/lib/protocol/players";
import type { Needs } from "@/lib/server/games";
import type { Feature } from "@/lib/server/transport/feature";

/** Nobody can be on two clocks, so a person's offers lapse when they begin a timed game. */
export function startRematchOffers({
  games,
  gameEvents,
  jobs,
}: Needs<"games" | "gameEvents" | "jobs">): Feature {
  gameEvents.on("seated", ({ game, occupants }) => {
    for (const user of game.turnSeconds === null ? [] : occupants) {
      if (user && !isBot(user)) jobs.inBackground(games.closeRematchOffers(user.id, ["offering"]));
    }
  });
  return {};
}

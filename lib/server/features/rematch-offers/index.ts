import { isBot } from "@/lib/protocol/players";
import { isPlayedOverDays } from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import type { Feature } from "@/lib/server/transport/feature";

/** Nobody can be on two clocks, so a person's offers lapse when they begin a timed game. */
export function startRematchOffers({
  games,
  gameEvents,
  jobs,
}: Needs<"games" | "gameEvents" | "jobs">): Feature {
  gameEvents.on("seated", ({ game, occupants }) => {
    if (game.turnSeconds === null || isPlayedOverDays(game)) return;
    for (const user of occupants) {
      if (user && !isBot(user)) jobs.inBackground(games.closeRematchOffers(user.id, ["offering"]));
    }
  });
  return {};
}

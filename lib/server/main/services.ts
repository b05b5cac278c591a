import { type Core, startGames } from "@/lib/server/games";
import { type Dependencies, startPlatform } from "@/lib/server/platform";
import { Credentials } from "@/lib/server/transport/credentials";
import type { Feature } from "@/lib/server/transport/feature";
import { Api } from "@/lib/server/transport/http/api";
import { type Features, startFeatures } from "./features";

export interface Services extends Core, Features {
  readonly api: Api;
  /** The game and every feature, as the transport sees them. */
  readonly served: readonly Feature[];
  /** Whether a move could be stored right now. */
  isHealthy(): Promise<boolean>;
  stop(): Promise<void>;
}

export async function startServices(dependencies: Dependencies): Promise<Services> {
  const platform = await startPlatform(dependencies);
  const { prisma, clock, secret, pubsub, playClock, jobs, presence } = platform;
  const credentials = new Credentials(prisma, clock, secret, pubsub);
  platform.clearOut(() => credentials.deleteExpired());

  const game = startGames(platform);
  const core: Core = { ...platform, ...game.parts, credentials };
  const features = await startFeatures(core);
  const served: Feature[] = [game, ...Object.values(features)];
  await presence.join();
  // Only now has every feature said what it erases.
  jobs.inBackground(features.accounts.resumeErasures());

  return {
    ...core,
    ...features,
    served,
    api: new Api(core, served),
    isHealthy: () =>
      playClock.beat().then(
        () => true,
        () => false,
      ),
    async stop() {
      for (const feature of served) await feature.stop?.();
      await jobs.stop();
      await game.finish();
      // If the database is away, the time since the last beat counts as downtime.
      await playClock.beat().catch(() => {});
      await presence.leave();
    },
  };
}

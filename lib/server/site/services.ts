import type { ShareAddress } from "@/lib/protocol/site";
import type { Random } from "@/lib/rules";
import { Accounts } from "../auth/accounts";
import { Credentials } from "../auth/credentials";
import type { Database, Prisma } from "../db/database";
import { assembleGames } from "../games/assemble";
import type { GameMaker } from "../games/game-maker";
import type { GameService } from "../games/game-service";
import { answerApi } from "../http/api";
import { Profiles } from "../profiles/profiles";
import { shareAddress } from "./addresses";
import { repeat } from "./chores";
import { newSecret } from "./ids";
import type { Log } from "./log";
import { BEAT_INTERVAL_MS, type Clock, PlayClock } from "./play-clock";
import type { Settings } from "./settings";

const HOUSEKEEPING_INTERVAL_MS = 60_000;

/** What the services take from the world, so that tests can supply their own. */
export interface Surroundings {
  readonly settings: Settings;
  readonly database: Database;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
}

export interface Services {
  readonly settings: Settings;
  readonly log: Log;
  readonly accounts: Accounts;
  readonly credentials: Credentials;
  readonly games: GameService;
  readonly maker: GameMaker;
  readonly profiles: Profiles;
  answerApi(request: Request): Promise<Response>;
  shareAddress(visitedOrigin: string): ShareAddress;
  /** Whether a move could be stored right now. */
  isHealthy(): Promise<boolean>;
  /** Does at once all that is due at this time. The services also do it by themselves. */
  catchUp(): Promise<void>;
  stop(): Promise<void>;
}

export async function startServices(surroundings: Surroundings): Promise<Services> {
  const { settings, database, clock, random, log } = surroundings;
  const { prisma } = database;
  const secret = await ensureSiteRow(prisma, clock);
  const playClock = new PlayClock(prisma, clock);
  await playClock.beat();

  const gameParts = assembleGames(prisma, playClock, random, settings, log);
  const { games, maker } = gameParts;
  const credentials = new Credentials(prisma, clock, secret);
  const accounts = new Accounts(prisma, clock, credentials, games);
  await accounts.ensureComputers();

  async function tick(): Promise<void> {
    await playClock.catchUp();
    await gameParts.tick();
  }

  async function keepHouse(): Promise<void> {
    await gameParts.closeIdle();
    await credentials.deleteExpired();
    await database.maintain();
  }

  const chores = [
    repeat(BEAT_INTERVAL_MS, log, () => playClock.beat()),
    repeat(BEAT_INTERVAL_MS, log, tick),
    repeat(HOUSEKEEPING_INTERVAL_MS, log, keepHouse),
  ];

  const services: Services = {
    settings,
    log,
    accounts,
    credentials,
    games,
    maker,
    profiles: new Profiles(prisma),
    answerApi: (request) => answerApi(services, request),
    shareAddress: (visitedOrigin) => shareAddress(settings, visitedOrigin),
    isHealthy: () =>
      playClock.beat().then(
        () => true,
        () => false,
      ),
    async catchUp() {
      await tick();
      await keepHouse();
    },
    async stop() {
      await Promise.all(chores.map((stop) => stop()));
      await gameParts.stop();
    },
  };
  return services;
}

/** The secret lives in the database, so that every process shares it and a backup holds it. */
async function ensureSiteRow(prisma: Prisma, clock: Clock): Promise<string> {
  const data = { id: 1, secret: newSecret(), beatAt: clock(), downtime: 0 };
  await prisma.site.createMany({ data, skipDuplicates: true });
  return (await prisma.site.findFirstOrThrow()).secret;
}

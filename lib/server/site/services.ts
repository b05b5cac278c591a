import type { ShareAddress } from "@/lib/protocol/site";
import type { Random } from "@/lib/rules";
import { isBot } from "@/lib/rules";
import { Accounts } from "../auth/accounts";
import { Credentials } from "../auth/credentials";
import { Passwords } from "../auth/passwords";
import { PersonalData } from "../auth/personal-data";
import { Bots } from "../bots/bots";
import { readExample } from "../bots/examples";
import { Inbox } from "../bots/inbox";
import type { Chat } from "../chat/chat";
import { joinCluster } from "../cluster/join";
import type { Database, Prisma } from "../db/database";
import { assembleGames } from "../games/assemble";
import type { GameMaker } from "../games/game-maker";
import type { GameService } from "../games/game-service";
import type { Invites } from "../games/invites";
import type { Planner } from "../games/planner";
import { userIdsIn } from "../games/stored-game";
import { answerApi } from "../http/api";
import { Online } from "../lobby/online";
import { Queue } from "../lobby/queue";
import { Showcase } from "../lobby/showcase";
import { Matches } from "../matches/matches";
import { Profiles } from "../profiles/profiles";
import { Reviews } from "../reviews/reviews";
import { shareAddress } from "./addresses";
import { Chores, TICK_MS } from "./chores";
import { newSecret } from "./ids";
import { Limits } from "./limits";
import type { Log } from "./log";
import { Pictures } from "./pictures";
import { type Clock, PlayClock } from "./play-clock";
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
  readonly passwords: Passwords;
  readonly personalData: PersonalData;
  readonly games: GameService;
  readonly maker: GameMaker;
  readonly invites: Invites;
  readonly matches: Matches;
  readonly inbox: Inbox;
  readonly reviews: Reviews;
  readonly bots: Bots;
  readonly chat: Chat;
  readonly limits: Limits;
  readonly showcase: Showcase;
  readonly queue: Queue;
  readonly online: Online;
  readonly chores: Chores;
  readonly profiles: Profiles;
  readExample(name: string): Promise<string | null>;
  readonly pictures: Pictures;
  readonly planner: Planner;
  readonly clock: Clock;
  answerApi(request: Request): Promise<Response>;
  shareAddress(visitedOrigin: string): ShareAddress;
  /** Whether a move could be stored right now. */
  isHealthy(): Promise<boolean>;
  stop(): Promise<void>;
}

export async function startServices(surroundings: Surroundings): Promise<Services> {
  const { settings, database, clock, random, log } = surroundings;
  const { prisma } = database;
  const secret = await ensureSiteRow(prisma, clock);
  const playClock = new PlayClock(prisma, clock);
  await playClock.beat();

  const limits = new Limits(settings.rateLimits);
  const online = new Online();
  const gameParts = assembleGames(prisma, playClock, random, limits, online, settings, log);
  const { games, maker, invites, chat, referee, audience, planner } = gameParts;
  const credentials = new Credentials(prisma, clock, secret);
  const accounts = new Accounts(prisma, clock, credentials, games);
  await accounts.ensureComputers();

  const queue = new Queue(prisma, clock, maker, online);

  const matches = new Matches(prisma, clock, random);
  const chores = new Chores(log);
  const inbox = new Inbox(prisma, chores);
  const reviews = new Reviews(prisma, games, limits, chores);
  referee.on("committed", (stored) => {
    // The event that begins a battle is the one with no shot fired yet.
    const isUnderWay =
      stored.game.phase === "battle" && stored.entries.at(-1)?.event.type === "fired";
    if (!isUnderWay) inbox.announce(userIdsIn(stored));
  });
  accounts.on("gainedGames", (userId) => inbox.announce([userId]));
  // Nobody can be on two clocks, so a person's offers lapse when they begin a timed game.
  referee.on("seated", ({ game, occupants }) => {
    for (const user of game.turnSeconds === null ? [] : occupants) {
      if (user && !isBot(user))
        chores.inBackground(games.closeRematchOffers(user.id, ["offering"]));
    }
  });
  chores.repeat(TICK_MS, () => database.checkRoom());

  chores.repeat(TICK_MS, () => playClock.beat());
  chores.repeat(TICK_MS, async () => {
    await playClock.catchUp();
    await gameParts.tick();
  });
  // By itself, so that it goes on while the database is away.
  chores.repeat(TICK_MS, () => audience.announcePresence());
  chores.repeat(HOUSEKEEPING_INTERVAL_MS, async () => {
    await gameParts.closeIdle();
    await credentials.deleteExpired();
    await matches.deleteOld();
    await database.maintain();
  });

  const services: Services = {
    settings,
    log,
    accounts,
    credentials,
    passwords: new Passwords(prisma, credentials),
    personalData: new PersonalData(prisma, credentials, games, invites),
    games,
    maker,
    invites,
    matches,
    inbox,
    reviews,
    bots: new Bots(prisma, clock, credentials),
    chat,
    limits,
    showcase: new Showcase(prisma, playClock, games),
    queue,
    online,
    chores,
    profiles: new Profiles(prisma),
    readExample,
    pictures: new Pictures(limits),
    planner,
    clock,
    answerApi: (request) => answerApi(services, request),
    shareAddress: (visitedOrigin) => shareAddress(settings, visitedOrigin),
    isHealthy: () =>
      playClock.beat().then(
        () => true,
        () => false,
      ),
    async stop() {
      await reviews.stop();
      await chores.stop();
      await gameParts.stop();
      await leaveCluster?.();
    },
  };
  const leaveCluster =
    database.signals && (await joinCluster(services, gameParts, prisma, database.signals, clock));
  return services;
}

/** The secret lives in the database, so that every process shares it and a backup holds it. */
async function ensureSiteRow(prisma: Prisma, clock: Clock): Promise<string> {
  const data = { id: 1, secret: newSecret(), beatAt: clock(), downtime: 0 };
  await prisma.site.createMany({ data, skipDuplicates: true });
  return (await prisma.site.findFirstOrThrow()).secret;
}

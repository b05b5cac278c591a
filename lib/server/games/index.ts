import { CLEAR_OUT_MS, type Platform } from "@/lib/server/platform";
import { TICK_MS } from "@/lib/server/platform/jobs";
import { Searcher } from "@/lib/server/platform/searcher";
import { workerUrl } from "@/lib/server/platform/worker-url";
import type { RequestServices } from "@/lib/server/transport/callers";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import { type FleetSearcher, fleetSearches } from "./fleet-searches";
import { GameBroadcaster } from "./game-broadcaster";
import { GameMaker } from "./game-maker";
import { GamePresence } from "./game-presence";
import { GameRepository } from "./game-repository";
import { GameService } from "./game-service";
import { GameEvents, GameHooks } from "./hooks";
import { LiveGames } from "./live-games";
import { serveGames } from "./messages";
import { Proposals } from "./proposals";
import { Referee } from "./referee";
import { gameRoutes } from "./routes";
import { Timekeeper } from "./timekeeper";
import { TransactionalEffects } from "./transactional-effects";
import { UserGames } from "./user-games";

/** What features may use of the game. */
export interface GameParts {
  readonly games: GameService;
  readonly userGames: UserGames;
  readonly gameMaker: GameMaker;
  readonly gameHooks: GameHooks;
  readonly gameEvents: GameEvents;
  readonly referee: Referee;
  readonly gamePresence: GamePresence;
  readonly broadcaster: GameBroadcaster;
  readonly fleets: FleetSearcher;
}

export type Core = Platform & RequestServices & GameParts;

/** A feature names the few things that it needs, and can reach nothing else. */
export type Needs<Names extends keyof Core> = Pick<Core, Names>;

export function startGames(platform: Platform) {
  const { prisma, clock, playClock, settings, online, limits, disk, random, jobs, log, metrics } =
    platform;
  const gameHooks = new GameHooks();
  const gameEvents = new GameEvents();
  const repository = new GameRepository(prisma, clock, gameHooks, settings.computerPauseMs);
  const live = new LiveGames(repository);
  const gamePresence = new GamePresence(playClock, settings.claimMs, online, platform.presence);
  const broadcaster = new GameBroadcaster(playClock, gamePresence, platform.presence);
  const fleets = new Searcher(fleetSearches(random), workerUrl("fleet-worker", import.meta.url));
  const gameMaker = new GameMaker(repository, live, gameHooks, gameEvents, playClock, random, disk);
  const effects = new TransactionalEffects(gameHooks, gameMaker);
  const referee = new Referee(
    live,
    repository,
    playClock,
    gamePresence,
    gameHooks,
    effects,
    gameEvents,
    fleets,
  );
  const timekeeper = new Timekeeper(prisma, repository, referee, playClock, gameHooks, log);
  const games = new GameService(
    prisma,
    repository,
    referee,
    broadcaster,
    gamePresence,
    playClock,
    new Proposals(prisma, gamePresence, fleets),
    limits,
    disk,
    gameHooks,
    metrics,
  );
  const userGames = new UserGames(prisma, playClock, gameHooks, () => games.refreshWatched());
  const parts: GameParts = {
    games,
    userGames,
    gameMaker,
    gameHooks,
    gameEvents,
    referee,
    gamePresence,
    broadcaster,
    fleets,
  };

  live.on("changed", (stored) => {
    broadcaster.publish(stored);
    timekeeper.schedule(stored);
  });
  // A new game that has notes is not in hand until someone asks for it.
  gameEvents.on("seated", (stored) => timekeeper.schedule(stored));
  shareWithOtherProcesses(platform, parts);
  metrics.gaugeBy("battleship_games", "Unfinished games on the whole site", "phase", () =>
    repository.countUnfinished(),
  );
  metrics.queue("appends", () => repository.appendsWaiting);

  let toldDowntime = playClock.downtime;
  jobs.repeat(TICK_MS, async () => {
    if (playClock.isStopped) await playClock.accountForDowntime();
    if (playClock.downtime !== toldDowntime) broadcaster.resendTimedViews();
    toldDowntime = playClock.downtime;
    await timekeeper.wakeOverdue();
  });
  // By itself, so that it goes on while the database is away.
  jobs.repeat(TICK_MS, () => broadcaster.announcePresence());
  jobs.repeat(CLEAR_OUT_MS, async () => {
    for (const { id, version } of await timekeeper.idleGames()) await games.abandon(id, version);
  });

  return {
    parts,
    routes: gameRoutes(games, userGames),
    serveSocket: (socket: SiteSocket): void => serveGames(socket, games, userGames, clock),
    /** Stops the timers and waits for the commands in hand. */
    async finish(): Promise<void> {
      timekeeper.stop();
      await live.idle();
      await fleets.stop();
    },
  };
}

function shareWithOtherProcesses(
  { pubsub }: Platform,
  { games, gameEvents, broadcaster }: GameParts,
): void {
  const publish = pubsub.topic("game", {
    about: "game",
    hear(moves) {
      // The process that made a move has told its own watchers, and so reads nothing.
      const behind = moves.flatMap((move) => {
        const [id = "", version] = move.split(":");
        const told = broadcaster.watchersOf(id)?.told;
        return !told || told.game.version >= Number(version) ? [] : id;
      });
      return behind.length > 0 && games.refreshWatched(behind);
    },
    recheck: () => games.refreshWatched(),
  });
  gameEvents.on("committed", ({ id, game }) => publish(`${id}:${game.version}`));
}

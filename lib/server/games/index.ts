import { CLEAR_OUT_MS, type Platform } from "@/lib/server/platform";
import { TICK_MS } from "@/lib/server/platform/jobs";
import { workerUrl } from "@/lib/server/platform/package-root";
import { Searcher } from "@/lib/server/platform/searcher";
import type { Gate } from "@/lib/server/transport/callers";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import { Attendance } from "./attendance";
import { Audience } from "./audience";
import { Consequences } from "./consequences";
import { type FleetSearcher, fleetSearches } from "./fleet-searches";
import { GameMaker } from "./game-maker";
import { GameRepository } from "./game-repository";
import { GameService } from "./game-service";
import { GameEvents, GameHooks } from "./hooks";
import { LiveGames } from "./live-games";
import { serveGames } from "./messages";
import { Referee } from "./referee";
import { gameRoutes } from "./routes";
import { Timekeeper } from "./timekeeper";
import { UserGames } from "./user-games";

/** What features may use of the game. */
export interface GameParts {
  readonly games: GameService;
  readonly userGames: UserGames;
  readonly gameMaker: GameMaker;
  readonly gameHooks: GameHooks;
  readonly gameEvents: GameEvents;
  readonly referee: Referee;
  readonly attendance: Attendance;
  readonly audience: Audience;
  readonly fleets: FleetSearcher;
}

export type Core = Platform & Gate & GameParts;

/** A feature names the few things that it needs, and can reach nothing else. */
export type Needs<Names extends keyof Core> = Pick<Core, Names>;

export function startGames(platform: Platform) {
  const { prisma, clock, playClock, settings, online, limits, random, jobs, log, metrics } =
    platform;
  const gameHooks = new GameHooks();
  const gameEvents = new GameEvents();
  const repository = new GameRepository(prisma, clock, gameHooks, settings.computerPauseMs);
  const live = new LiveGames(repository);
  const attendance = new Attendance(playClock, settings.claimMs, online);
  const audience = new Audience(playClock, attendance);
  const fleets = new Searcher(fleetSearches(random), workerUrl("fleet-worker", import.meta.url));
  const gameMaker = new GameMaker(repository, live, gameHooks, gameEvents, playClock, random);
  const consequences = new Consequences(gameHooks, gameMaker);
  const referee = new Referee(
    live,
    repository,
    playClock,
    attendance,
    gameHooks,
    consequences,
    gameEvents,
  );
  const timekeeper = new Timekeeper(prisma, repository, referee, playClock, gameHooks, log);
  const games = new GameService(
    repository,
    referee,
    audience,
    attendance,
    playClock,
    fleets,
    limits,
    metrics,
  );
  const userGames = new UserGames(prisma, playClock, gameHooks);
  const parts: GameParts = {
    games,
    userGames,
    gameMaker,
    gameHooks,
    gameEvents,
    referee,
    attendance,
    audience,
    fleets,
  };

  live.on("changed", (stored) => {
    audience.publish(stored);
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
    if (playClock.downtime !== toldDowntime) audience.resendTimedViews();
    toldDowntime = playClock.downtime;
    await timekeeper.wakeOverdue();
  });
  // By itself, so that it goes on while the database is away.
  jobs.repeat(TICK_MS, () => audience.announcePresence());
  jobs.repeat(CLEAR_OUT_MS, () => timekeeper.closeIdle());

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
  { pubsub, presence }: Platform,
  { games, gameEvents, attendance, audience }: GameParts,
): void {
  presence.share("attendance", attendance);
  presence.share("spectators", audience);

  const publish = pubsub.topic("game", {
    hear(moves) {
      // The process that made a move has told its own watchers, and so reads nothing.
      const behind = moves.flatMap((move) => {
        const [id = "", version] = move.split(":");
        const told = audience.watchersOf(id)?.told;
        return !told || told.game.version >= Number(version) ? [] : id;
      });
      return behind.length > 0 && games.refreshWatched(behind);
    },
    recheck: () => games.refreshWatched(),
  });
  gameEvents.on("committed", ({ id, game }) => publish(`${id}:${game.version}`));
}

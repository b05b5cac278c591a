import type { Random } from "@/lib/rules";
import { Chat } from "../chat/chat";
import type { Prisma } from "../db/database";
import type { Online } from "../lobby/online";
import type { Limits } from "../site/limits";
import type { Log } from "../site/log";
import type { PlayClock } from "../site/play-clock";
import type { Settings } from "../site/settings";
import { Attendance } from "./attendance";
import { Audience } from "./audience";
import { GameMaker } from "./game-maker";
import { GameService } from "./game-service";
import { GameStore } from "./game-store";
import { Invites } from "./invites";
import { LiveGames } from "./live-games";
import { Planner } from "./planner";
import { Referee } from "./referee";
import { Timekeeper } from "./timekeeper";

export interface GameParts {
  readonly games: GameService;
  readonly maker: GameMaker;
  readonly planner: Planner;
  readonly live: LiveGames;
  readonly referee: Referee;
  readonly attendance: Attendance;
  readonly audience: Audience;
  readonly invites: Invites;
  readonly chat: Chat;
  /** Everything that is due each second. */
  tick(): Promise<void>;
  closeIdle(): Promise<void>;
  /** Stops the timers and waits for the commands in hand. */
  stop(): Promise<void>;
}

export function assembleGames(
  prisma: Prisma,
  clock: PlayClock,
  random: Random,
  limits: Limits,
  online: Online,
  settings: Settings,
  log: Log,
): GameParts {
  const store = new GameStore(prisma, clock.wall, settings.computerPauseMs);
  const live = new LiveGames(store);
  const attendance = new Attendance(clock, settings.claimMs, online);
  const planner = new Planner(random);
  const audience = new Audience(clock, attendance);
  const referee = new Referee(live, store, clock, attendance, planner);
  const timekeeper = new Timekeeper(prisma, store, referee, clock, planner, log);
  const games = new GameService(store, referee, audience, attendance, clock, planner, limits);
  const maker = new GameMaker(
    prisma,
    store,
    live,
    referee,
    attendance,
    clock,
    random,
    limits,
    online,
    planner,
  );

  live.on("changed", (stored) => {
    audience.publish(stored);
    timekeeper.schedule(stored);
  });

  let toldDowntime = clock.downtime;
  return {
    games,
    live,
    referee,
    attendance,
    audience,
    maker,
    planner,
    invites: new Invites(prisma, referee, attendance, clock),
    chat: new Chat(prisma, clock.wall, referee, audience, limits),
    async tick() {
      if (clock.downtime !== toldDowntime) audience.resendTimedViews();
      toldDowntime = clock.downtime;
      await timekeeper.wakeOverdue();
    },
    closeIdle: () => timekeeper.closeIdle(),
    async stop() {
      timekeeper.stop();
      await live.idle();
      await planner.stop();
    },
  };
}

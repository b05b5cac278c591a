import type { Random } from "@/lib/rules";
import { Commands } from "./commands";
import { ConnectedUsers } from "./connected-users";
import type { BackupSource } from "./db/backup";
import type { Database, Prisma } from "./db/database";
import { DiskAllowance } from "./disk-allowance";
import { newSecret } from "./ids";
import { Jobs, TICK_MS } from "./jobs";
import { Limits } from "./limits";
import type { Log } from "./log";
import type { Metrics } from "./metrics";
import { type Clock, PlayClock } from "./play-clock";
import { ProcessPresence } from "./process-presence";
import { PubSub } from "./pubsub";
import type { Settings } from "./settings";
import type { UserHook } from "./user-hooks";

export const HOUSEKEEPING_MS = 60_000;
/** For removing what has grown old. */
export const CLEAR_OUT_MS = 15 * 60_000;

/** What the site takes from the world, so that tests can supply their own. */
export interface Dependencies {
  readonly settings: Settings;
  readonly database: Database;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
  readonly metrics: Metrics;
}

export interface Platform extends Omit<Dependencies, "database"> {
  readonly prisma: Prisma;
  readonly readLive: BackupSource;
  /** Lives in the database, so that every process shares it and a backup holds it. */
  readonly secret: string;
  readonly playClock: PlayClock;
  readonly limits: Limits;
  readonly disk: DiskAllowance;
  readonly commands: Commands;
  readonly jobs: Jobs;
  readonly pubsub: PubSub;
  readonly presence: ProcessPresence;
  readonly online: ConnectedUsers;
  readonly userHooks: UserHook[];
  /** Repeats a task that deletes what has grown old by the wall clock. */
  clearOut(task: () => Promise<unknown>): void;
}

export async function startPlatform({ database, ...given }: Dependencies): Promise<Platform> {
  const { prisma } = database;
  const { secret, isNew } = await ensureSiteRow(prisma, given.clock);
  const playClock = new PlayClock(prisma, given.clock);
  const others = await prisma.process.count({ where: { leaseUntil: { gt: given.clock() } } });
  await playClock.start(!isNew && others === 0);

  const jobs = new Jobs(given.log);
  jobs.repeat(TICK_MS, () => database.checkRoom());
  jobs.repeat(TICK_MS, () => playClock.beat());
  jobs.repeat(HOUSEKEEPING_MS, () => database.maintain());

  const presence = new ProcessPresence(prisma, playClock, jobs, database.channel !== null);
  const pubsub = new PubSub(database.channel, presence, jobs);
  const online = new ConnectedUsers(presence);

  const limits = new Limits(given.settings.rateLimits);
  const commands = new Commands(prisma, given.clock);
  function clearOut(task: () => Promise<unknown>): void {
    jobs.repeat(CLEAR_OUT_MS, async () => playClock.isDateBelievable && task());
  }
  clearOut(() => commands.deleteOld());
  return {
    ...given,
    prisma,
    readLive: database.readLive,
    secret,
    playClock,
    limits,
    disk: new DiskAllowance(limits),
    commands,
    clearOut,
    jobs,
    pubsub,
    presence,
    online,
    userHooks: [],
  };
}

async function ensureSiteRow(
  prisma: Prisma,
  clock: Clock,
): Promise<{ secret: string; isNew: boolean }> {
  const data = { id: 1, secret: newSecret(), beatAt: clock(), downtime: 0 };
  const { count } = await prisma.site.createMany({ data, skipDuplicates: true });
  return { secret: (await prisma.site.findFirstOrThrow()).secret, isNew: count === 1 };
}

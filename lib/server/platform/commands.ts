import { DAY_MS } from "@/lib/protocol/days";
import type { Prisma } from "./db/database";
import { inSteps } from "./db/in-steps";
import { hashOf } from "./ids";
import type { Clock } from "./play-clock";

const KEPT_MS = 30 * DAY_MS;

/**
 * Remembers the commandIds of requests that leave no trace of their own, such as entering a
 * tournament. Each of these can safely be done twice in a row, so it is enough to note one after
 * it is done: what must not happen is that it is done again after its sender has undone it.
 */
export class Commands {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
  ) {}

  /** Gives undefined, and does nothing, if this user has carried the command out before. */
  async once<T>(userId: string, command: string, work: () => Promise<T>): Promise<T | undefined> {
    const where = { userId, key: hashOf(command) };
    if ((await this.prisma.command.count({ where })) > 0) return undefined;
    const result = await work();
    const data = { ...where, doneAt: new Date(this.clock()) };
    await this.prisma.command.createMany({ data, skipDuplicates: true });
    return result;
  }

  async deleteOld(): Promise<void> {
    const doneAt = { lt: new Date(this.clock() - KEPT_MS) };
    await inSteps((limit) => this.prisma.command.deleteMany({ where: { doneAt }, limit }));
  }
}

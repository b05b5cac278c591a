import { createHmac } from "node:crypto";
import { type Day, daysUnderWay } from "@/lib/protocol/days";
import { formatFleet, PRESETS, type Random, randomFleet } from "@/lib/rules";
import type { Prisma } from "@/lib/server/platform/db/database";
import { KeyedQueue } from "@/lib/server/platform/keyed-queue";
import type { Limits, Rate } from "@/lib/server/platform/limits";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import type { ParSearcher } from "./par-searches";

export const DAILY_RULES = PRESETS.classic;

/** Admiral's hunts of one fleet vary by about 6 shots, so this many fix par to half a shot. */
const HUNTS_FOR_PAR = 200;

export interface DailyFleet {
  readonly fleet: string;
  readonly admiralShots: readonly number[];
}

/** Every number comes from the secret, since a short seed could be found by trying them all. */
export function fleetFor(secret: string, date: Day): string {
  let drawn = 0;
  const random: Random = () =>
    createHmac("sha256", secret).update(`daily fleet ${date} ${drawn++}`).digest().readUInt32BE() /
    2 ** 32;
  return formatFleet(randomFleet(DAILY_RULES, random));
}

/** Draws each date's fleet when it is first wanted. */
export class DailyFleets {
  readonly #byDate = new KeyedQueue();

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly secret: string,
    private readonly searcher: ParSearcher,
    private readonly limits: Limits,
  ) {}

  async of(date: Day, address: string): Promise<DailyFleet> {
    if (date > daysUnderWay(this.clock()).latest) throw refused("date_not_begun", {});
    return this.#byDate.take(date, async () => {
      const kept = await this.prisma.dailyFleet.findUnique({ where: { date } });
      if (kept) return kept;
      await this.limits.spend(NEW_HUNTS, address);
      const fleet = fleetFor(this.secret, date);
      const admiralShots = await this.searcher.inWorker(
        address,
        "admiralsHunts",
        DAILY_RULES,
        fleet,
        HUNTS_FOR_PAR,
      );
      await this.prisma.dailyFleet.createMany({
        data: { date, fleet, admiralShots },
        skipDuplicates: true,
      });
      return this.prisma.dailyFleet.findUniqueOrThrow({ where: { date } });
    });
  }
}

export const NEW_HUNTS: Rate = { of: "new_hunts", most: 120, seconds: 60 };

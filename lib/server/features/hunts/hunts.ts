import { HUNTS, parFrom } from "@/lib/ai/par";
import { addDays, type Day, daysUnderWay } from "@/lib/protocol/days";
import type { Failure } from "@/lib/protocol/errors";
import {
  fireInHunt,
  formatCell,
  formatFleet,
  isRefusal,
  NO_WEAPONS,
  type Point,
  PRESETS,
  type Rules,
  shotsDue,
} from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import { requirePlayable } from "@/lib/server/games/fleet-searches";
import { existFor } from "@/lib/server/platform/contact";
import { asJson } from "@/lib/server/platform/db/database";
import { looksLikeId, newRowId } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { Refused, refused, refusedByRules } from "@/lib/server/platform/refused";
import { storeIfUnchanged } from "@/lib/server/platform/store-if-unchanged";
import type { User } from "@/lib/server/platform/users";
import { MOVES } from "@/lib/server/transport/callers";
import { DAILY_RULES, type DailyFleets, NEW_HUNTS } from "./daily-fleets";
import type { ParSearcher } from "./par-searches";
import type { HuntView } from "./schemas";
import { type HuntRow, huntIn, huntViewOf, WITH_PLAYER } from "./stored-hunt";
import { believedToday } from "./streak";

export interface HuntRequest {
  readonly daily?: Day;
  readonly today?: Day;
  readonly rules?: Rules;
  readonly commandId?: string;
}

type HuntTarget = Pick<HuntRow, "daily" | "onTheDay" | "fleet" | "par"> & { readonly rules: Rules };

export type HuntNeeds = Needs<"prisma" | "clock" | "limits" | "fleets">;

/** Begins hunts, takes their shots, and decides who may see them. */
export class Hunts {
  constructor(
    private readonly needs: HuntNeeds,
    private readonly dailyFleets: DailyFleets,
    private readonly searcher: ParSearcher,
  ) {}

  /** Asking again for a date, or with the same commandId, gives the same hunt. */
  async begin(user: User, request: HuntRequest, address: string): Promise<HuntView> {
    const { prisma, clock } = this.needs;
    const { daily, today, rules = PRESETS.classic, commandId = newRowId() } = request;
    const creationKey = daily ? null : `${user.id}:${commandId}`;
    const where = daily ? { userId: user.id, daily } : { creationKey };
    const known = await prisma.hunt.findFirst({ where, include: WITH_PLAYER });
    if (known) return huntViewOf(known);

    const target = await (daily
      ? this.#dailyTarget(daily, today, address)
      : // A hunt is scored in shots, which weapons would not save.
        this.#practiceTarget({ ...rules, weapons: NO_WEAPONS }, user, address));
    const fresh = {
      id: newRowId(),
      userId: user.id,
      creationKey,
      shotCount: 0,
      shots: [],
      commandIds: [],
      createdAt: new Date(clock()),
    };
    await prisma.$transaction(async (queries) => {
      await lockUsers(queries, [user.id]);
      await queries.hunt.createMany({
        data: { ...fresh, ...target, rules: asJson(target.rules) },
        skipDuplicates: true,
      });
    });
    return huntViewOf(await prisma.hunt.findFirstOrThrow({ where, include: WITH_PLAYER }));
  }

  async fire(
    id: string,
    user: User,
    points: readonly Point[],
    commandId?: string,
  ): Promise<HuntView> {
    const { prisma, clock, limits } = this.needs;
    await limits.spend(MOVES, user.id);
    async function attempt(row: HuntRow): Promise<HuntRow | null> {
      if (row.userId !== user.id) throw refused("not_your_hunt", {});
      if (commandId && row.commandIds.includes(commandId)) return row;
      const next = fireInHunt(huntIn(row), { points });
      if (isRefusal(next)) throw refusedByRules(next);

      const data = {
        shots: [...row.shots, ...points.map(formatCell)],
        shotCount: row.shotCount + points.length,
        commandIds: commandId ? [...row.commandIds, commandId] : row.commandIds,
        onTheDay: row.onTheDay && `${row.daily}` >= addDays(daysUnderWay(clock()).earliest, -1),
        endedAt: shotsDue(next) === 0 ? new Date(clock()) : null,
      };

      const { count } = await prisma.hunt.updateMany({
        where: { id, shotCount: row.shotCount },
        data,
      });
      return count === 1 ? { ...row, ...data } : null;
    }
    const reload = (): Promise<HuntRow> => this.#row(id);
    const first = await reload();
    await this.#requireExistsFor(first, user);
    const isSame = (a: HuntRow, b: HuntRow): boolean => a.shotCount === b.shotCount;
    return huntViewOf(await storeIfUnchanged(first, { attempt, reload, isSame }));
  }

  async view(id: string, reader: User | null): Promise<HuntView> {
    const row = await this.#row(id);
    await this.#requireExistsFor(row, reader);
    if (!(await this.#maySee(row, reader))) throw refused("fleet_still_hidden", {});
    return huntViewOf(row);
  }

  /** For pages, which cannot tell a refusal from a failure. */
  viewOrProblem(id: string, reader: User | null): Promise<HuntView | Failure> {
    return this.view(id, reader).catch((error: unknown) =>
      error instanceof Refused ? { error: error.problem } : Promise.reject(error),
    );
  }

  async #requireExistsFor({ user }: HuntRow, reader: User | null): Promise<void> {
    if (!(await existFor(this.needs.prisma, reader, [user]))) throw refused("unknown_hunt", {});
  }

  async #maySee({ userId, daily }: HuntRow, reader: User | null): Promise<boolean> {
    const { prisma, clock } = this.needs;
    if (!daily || userId === reader?.id || daily < daysUnderWay(clock()).earliest) return true;
    return (
      reader !== null &&
      (await prisma.hunt.count({ where: { userId: reader.id, daily, endedAt: { not: null } } })) > 0
    );
  }

  async #row(id: string): Promise<HuntRow> {
    const row =
      looksLikeId(id) &&
      (await this.needs.prisma.hunt.findUnique({ where: { id }, include: WITH_PLAYER }));
    if (!row) throw refused("unknown_hunt", {});
    return row;
  }

  async #dailyTarget(daily: Day, today: Day | undefined, address: string): Promise<HuntTarget> {
    const onTheDay = daily === believedToday(today ?? daily, this.needs.clock());
    const { fleet, admiralShots } = await this.dailyFleets.of(daily, address);
    return { daily, onTheDay, rules: DAILY_RULES, fleet, par: parFrom(admiralShots) };
  }

  async #practiceTarget(rules: Rules, user: User, address: string): Promise<HuntTarget> {
    const { limits, fleets } = this.needs;
    await limits.spend(NEW_HUNTS, address);
    await requirePlayable(fleets, user.id, rules);
    const fleet = formatFleet(await fleets.run(user.id, "drawFleet", rules));
    const par = parFrom(
      await this.searcher.inWorker(address, "admiralsHunts", rules, fleet, HUNTS),
    );
    return { daily: null, onTheDay: false, rules, fleet, par };
  }
}

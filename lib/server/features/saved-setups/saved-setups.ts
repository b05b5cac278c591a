import type { Rules } from "@/lib/rules";
import { boardFromText, recordShip } from "@/lib/rules";
import type { Prisma } from "@/lib/server/platform/db/database";
import { asJson, fromJson } from "@/lib/server/platform/db/database";
import type { SavedSetup } from "@/lib/server/platform/db/generated/client";
import { looksLikeId, newRowId } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import { MOST_SAVED } from "./protocol";
import type { LayoutList, SavedRules } from "./schemas";

const FILTERS = { layouts: { fleet: { not: null } }, rules: { fleet: null } } as const;
export type SetupKind = keyof typeof FILTERS;

const RECENT_FLEETS = 20;

/** What a player keeps under a name: rules, and layouts. Nobody else is ever shown them. */
export class SavedSetups {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
  ) {}

  /** The latest first. */
  list(userId: string, kind: SetupKind): Promise<SavedSetup[]> {
    return this.prisma.savedSetup.findMany({
      where: { userId, ...FILTERS[kind] },
      orderBy: [{ savedAt: "desc" }, { name: "asc" }],
    });
  }

  /** It takes the place of one with the same name, so sending it twice does no harm. */
  save(userId: string, name: string, rules: Rules, fleet: string | null): Promise<SavedSetup> {
    const kind = fleet ? "layouts" : "rules";
    const own = { userId, ...FILTERS[kind] };
    const data = { name, rules: asJson(rules), fleet, savedAt: new Date(this.clock()) };
    return this.prisma.$transaction(async (queries) => {
      await lockUsers(queries, [userId]);
      const kept = await queries.savedSetup.findMany({
        where: own,
        select: { id: true, name: true },
      });
      const namesake = kept.find((each) => each.name.toLowerCase() === name.toLowerCase());
      if (namesake) return queries.savedSetup.update({ where: { id: namesake.id }, data });
      if (kept.length >= MOST_SAVED)
        throw refused("limit_reached", {
          why: fleet ? "saved_layouts" : "saved_rules",
          most: MOST_SAVED,
        });
      return queries.savedSetup.create({ data: { ...data, id: newRowId(), userId } });
    });
  }

  async remove(userId: string, kind: SetupKind, id: string): Promise<void> {
    const where = { id, userId, ...FILTERS[kind] };
    if (!looksLikeId(id) || (await this.prisma.savedSetup.deleteMany({ where })).count === 0)
      throw kind === "layouts" ? refused("unknown_layout", {}) : refused("unknown_rules", {});
  }

  async recentFleets(userId: string): Promise<string[]> {
    const seats = await this.prisma.seat.findMany({
      where: { userId, endedAt: { not: null }, fleet: { not: null } },
      orderBy: { endedAt: "desc" },
      take: RECENT_FLEETS,
      select: { fleet: true },
    });
    return seats.flatMap(({ fleet }) => fleet ?? []);
  }
}

export function rulesIn({ id, name, rules }: SavedSetup): SavedRules {
  return { id, name, rules: fromJson<Rules>(rules) };
}

export function layoutIn(row: SavedSetup): LayoutList["layouts"][number] {
  const saved = rulesIn(row);
  return { ...saved, ships: boardFromText(saved.rules, row.fleet ?? "").ships.map(recordShip) };
}

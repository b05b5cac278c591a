import { setImmediate as letOthersRun } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { isSheltered } from "@/lib/protocol/players";
import type { Page } from "@/lib/protocol/site";
import { groupsOf, roleIn } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import { PAGE_SIZE, readPage } from "@/lib/server/platform/db/listing";
import { looksLikeId } from "@/lib/server/platform/ids";
import { KeyedQueue } from "@/lib/server/platform/keyed-queue";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import type { Caller } from "@/lib/server/transport/credentials";
import { mayOrganise } from "./changes";
import type { Medal } from "./protocol";
import type { TournamentSummary, TournamentView } from "./schemas";
import {
  readTournament,
  summaryOf,
  tournamentViewOf,
  UNSEEDED,
  WITH_ORGANISER,
} from "./stored-tournament";

/** A new name does not change a tournament's version, so a view is not kept for long. */
const VIEW_KEPT_MS = 5_000;

const LISTED = { listed: true, cancelled: false } as const;
const UNFINISHED = { phase: { not: "over" } } as const;

const WITH_COUNT = {
  ...WITH_ORGANISER,
  _count: { select: { entrants: { where: { seed: { not: UNSEEDED } } } } },
} as const;

/** A filter for the tournaments that a viewer may hear of without having been given their link. */
async function knownTo(prisma: Prisma, viewerId: string | null) {
  if (!viewerId) return { OR: [{ listed: true }] };
  const own = [
    { listed: true },
    { organiserId: viewerId },
    { entrants: { some: { userId: viewerId } } },
  ];
  return {
    OR: [{ groupId: null, OR: own }, { groupId: { in: await groupIdsOf(prisma, viewerId) } }],
  };
}

async function groupIdsOf(prisma: Prisma, userId: string): Promise<string[]> {
  return (await prisma.$queryRaw<{ groupId: string }[]>`${groupsOf(userId)}`).map(
    (row) => row.groupId,
  );
}

/** Reads tournaments. A whole room asks for the same one every few seconds, and it is worked out once. */
export class Listings {
  readonly #readers = new KeyedQueue();
  readonly #views = new LRUCache<string, Promise<TournamentView>>({
    max: 100,
    ttl: VIEW_KEPT_MS,
    ttlAutopurge: true,
  });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: PlayClock,
  ) {}

  /** Only its group and the admins see a group's, and a child sees no other. */
  async find(id: string, viewer: Caller | null): Promise<TournamentView | null> {
    const select = { version: true, groupId: true };
    const row =
      looksLikeId(id) && (await this.prisma.tournament.findUnique({ where: { id }, select }));
    if (!row) return null;
    const isHidden = row.groupId
      ? !viewer?.isAdmin && !(await roleIn(this.prisma, row.groupId, viewer?.user.id ?? null))
      : isSheltered(viewer?.user);
    if (isHidden) return null;
    const key = `${id} ${row.version}`;
    const view =
      this.#views.get(key) ??
      readTournament(this.prisma, id).then((stored) =>
        tournamentViewOf(stored, this.clock.downtime),
      );
    if (!this.#views.has(key)) this.#views.set(key, view);
    view.catch(() => this.#views.delete(key));
    await view;
    // A crowd that waited for one reading is answered one by one, so that shots go in between.
    await this.#readers.take("", letOthersRun);
    return view;
  }

  async view(id: string, viewer: Caller | null): Promise<TournamentView> {
    const view = await this.find(id, viewer);
    if (!view) throw refused("unknown_tournament", {});
    return view;
  }

  async isKnownTo(id: string, viewerId: string | null): Promise<boolean> {
    const where = { id, ...(await knownTo(this.prisma, viewerId)) };
    return (await this.prisma.tournament.count({ where })) > 0;
  }

  listed(number: number, viewer: User | null): Promise<Page<TournamentSummary>> {
    return this.#page(number, isSheltered(viewer) ? [] : [LISTED]);
  }

  async ofGroup(
    groupId: string,
    number: number,
    viewer: User | null,
  ): Promise<Page<TournamentSummary>> {
    if (!(await roleIn(this.prisma, groupId, viewer?.id ?? null)))
      throw refused("unknown_group", {});
    return this.#page(number, [{ groupId, cancelled: false }]);
  }

  async mayOrganise(id: string, user: User): Promise<boolean> {
    const row = await this.prisma.tournament.findUnique({ where: { id }, include: WITH_ORGANISER });
    return row !== null && mayOrganise(this.prisma, row, user);
  }

  medalsIn(groupId: string, since: Date): Promise<{ userId: string; medal: number | null }[]> {
    return this.prisma.entrant.findMany({
      where: { medal: { not: null }, tournament: { groupId, startsAt: { gte: since } } },
      select: { userId: true, medal: true },
    });
  }

  /** Those that an admin may have to unlist or to stop. */
  forAdmins(number: number): Promise<Page<TournamentSummary>> {
    return this.#page(number, [LISTED, UNFINISHED]);
  }

  /** The newest first. */
  #page(
    number: number,
    OR: (typeof LISTED | typeof UNFINISHED | { groupId: string; cancelled: false })[],
  ): Promise<Page<TournamentSummary>> {
    return readPage(number, async (rows) => {
      const found = await this.prisma.tournament.findMany({
        ...rows,
        where: { OR },
        orderBy: [{ createdAt: "desc" }, { id: "asc" }],
        include: WITH_COUNT,
      });
      return found.map((row) => summaryOf(row, row._count.entrants));
    });
  }

  /** The latest that a player has organised or entered, and their groups' unfinished ones. */
  async of(userId: string): Promise<TournamentSummary[]> {
    const entries = await this.prisma.entrant.findMany({
      where: { userId, state: { not: "removed" } },
      select: { tournamentId: true },
    });
    const rows = await this.prisma.tournament.findMany({
      where: {
        cancelled: false,
        AND: await knownTo(this.prisma, userId),
        OR: [
          { organiserId: userId },
          { id: { in: entries.map((entry) => entry.tournamentId) } },
          { groupId: { not: null }, ...UNFINISHED },
        ],
      },
      orderBy: { createdAt: "desc" },
      take: PAGE_SIZE,
      include: WITH_COUNT,
    });
    return rows.map((row) => summaryOf(row, row._count.entrants));
  }

  async medalsOf(userId: string, viewerId: string | null): Promise<Medal[]> {
    const entries = await this.prisma.entrant.findMany({
      where: { userId, medal: { not: null } },
      orderBy: { tournament: { createdAt: "desc" } },
      take: PAGE_SIZE,
      include: { tournament: { include: WITH_COUNT } },
    });
    const known = await this.prisma.tournament.findMany({
      where: {
        id: { in: entries.map((entry) => entry.tournamentId) },
        ...(await knownTo(this.prisma, viewerId)),
      },
      select: { id: true, name: true },
    });
    return entries.map(({ medal, tournament: { id, _count } }) => ({
      tournament: known.find((each) => each.id === id) ?? null,
      rank: medal ?? 0,
      entrantCount: _count.entrants,
    }));
  }
}

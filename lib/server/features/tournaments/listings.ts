import { LRUCache } from "lru-cache";
import type { Page } from "@/lib/protocol/site";
import type { Prisma } from "@/lib/server/platform/db/database";
import { PAGE_SIZE, readPage } from "@/lib/server/platform/db/listing";
import { looksLikeId } from "@/lib/server/platform/ids";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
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
function knownTo(viewerId: string | null) {
  const own = viewerId
    ? [{ organiserId: viewerId }, { entrants: { some: { userId: viewerId } } }]
    : [];
  return { OR: [{ listed: true }, ...own] };
}

/** Reads tournaments. A whole room asks for the same one every few seconds, and it is worked out once. */
export class Listings {
  readonly #views = new LRUCache<string, Promise<TournamentView>>({
    max: 100,
    ttl: VIEW_KEPT_MS,
    ttlAutopurge: true,
  });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: PlayClock,
  ) {}

  async find(id: string): Promise<TournamentView | null> {
    const row =
      looksLikeId(id) &&
      (await this.prisma.tournament.findUnique({ where: { id }, select: { version: true } }));
    if (!row) return null;
    const key = `${id} ${row.version}`;
    const view =
      this.#views.get(key) ??
      readTournament(this.prisma, id).then((stored) =>
        tournamentViewOf(stored, this.clock.downtime),
      );
    if (!this.#views.has(key)) this.#views.set(key, view);
    view.catch(() => this.#views.delete(key));
    return view;
  }

  async view(id: string): Promise<TournamentView> {
    const view = await this.find(id);
    if (!view) throw refused("unknown_tournament", {});
    return view;
  }

  async isKnownTo(id: string, viewerId: string | null): Promise<boolean> {
    return (await this.prisma.tournament.count({ where: { id, ...knownTo(viewerId) } })) > 0;
  }

  listed(number: number): Promise<Page<TournamentSummary>> {
    return this.#page(number, [LISTED]);
  }

  /** Those that an admin may have to unlist or to stop. */
  forAdmins(number: number): Promise<Page<TournamentSummary>> {
    return this.#page(number, [LISTED, UNFINISHED]);
  }

  /** The newest first. */
  #page(
    number: number,
    OR: (typeof LISTED | typeof UNFINISHED)[],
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

  /** The latest that a player has organised or entered. */
  async of(userId: string): Promise<TournamentSummary[]> {
    const entries = await this.prisma.entrant.findMany({
      where: { userId, state: { not: "removed" } },
      select: { tournamentId: true },
    });
    const rows = await this.prisma.tournament.findMany({
      where: {
        cancelled: false,
        OR: [{ organiserId: userId }, { id: { in: entries.map((entry) => entry.tournamentId) } }],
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
      where: { id: { in: entries.map((entry) => entry.tournamentId) }, ...knownTo(viewerId) },
      select: { id: true, name: true },
    });
    return entries.map(({ medal, tournament: { id, _count } }) => ({
      tournament: known.find((each) => each.id === id) ?? null,
      rank: medal ?? 0,
      entrantCount: _count.entrants,
    }));
  }
}

import { LRUCache } from "lru-cache";
import { isSheltered } from "@/lib/protocol/players";
import type { Page } from "@/lib/protocol/site";
import type { View } from "@/lib/protocol/view";
import type { GameService } from "@/lib/server/games/game-service";
import { areKeptApart, groupMatesOf, isAdmin } from "@/lib/server/platform/contact";
import type { Prisma } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import { readPage } from "@/lib/server/platform/db/listing";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import type { User } from "@/lib/server/platform/users";

const PAGE_SIZE = 12;
const FRESH_MS = 1_000;
/** Longer than a turn of Quick play. */
const MOVING_MS = 2 * 60_000;

interface Shown {
  readonly at: number;
  readonly page: Promise<Page<View>>;
}

/** Listed battles as spectators see them. However many ask, a page is read once a second. */
export class ListedGames {
  readonly #pages = new LRUCache<string, Shown>({
    max: 100,
    ttl: 10 * FRESH_MS,
    ttlAutopurge: true,
  });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: PlayClock,
    private readonly games: GameService,
  ) {}

  async page(number: number, viewer: User | null): Promise<Page<View>> {
    const viewerId = viewer && (await this.#seesShelter(viewer)) ? viewer.id : null;
    const key = `${number} ${viewerId}`;
    const shown = this.#pages.get(key);
    if (shown && this.clock.wall() - shown.at < FRESH_MS) return shown.page;
    const page = this.#read(number, viewerId);
    this.#pages.set(key, { at: this.clock.wall(), page });
    return page;
  }

  /** Whether their list may differ from a visitor's. */
  async #seesShelter(viewer: User): Promise<boolean> {
    if (isSheltered(viewer)) return true;
    const rows = await this.prisma.$queryRaw<unknown[]>`
      SELECT 1 WHERE ${isAdmin(viewer.id)}
        OR EXISTS (SELECT FROM "User" WHERE kind = 'sheltered' AND id IN (${groupMatesOf(viewer.id)}))`;
    return rows.length > 0;
  }

  async #read(number: number, viewerId: string | null): Promise<Page<View>> {
    const page = await readPage(number, (rows) => this.#moving(rows, viewerId), PAGE_SIZE);
    const views = page.items.map(async ({ id }) => (await this.games.record(id)).view);
    return { ...page, items: await Promise.all(views) };
  }

  /** A game is shown if it is moving, and is the newest such game of each person or bot in it. */
  #moving(
    { skip, take }: { skip: number; take: number },
    viewerId: string | null,
  ): Promise<{ id: string }[]> {
    return this.prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM (
        SELECT id, "createdAt", "userId" AS player_id,
          row_number() OVER (PARTITION BY "userId" ORDER BY "createdAt" DESC, id DESC) AS place
        FROM "Game" JOIN "Seat" ON "gameId" = id
        WHERE phase = 'battle' AND listed AND "movedAt" > ${this.clock.now() - MOVING_MS}::float8
          AND "userId" NOT LIKE 'computer-%'
      ) AS seats
      GROUP BY id, "createdAt" HAVING max(place) = 1
        AND (${isAdmin(viewerId)} OR NOT bool_or(${areKeptApart(viewerId, sql`player_id`)}))
      ORDER BY "createdAt" DESC, id DESC
      LIMIT ${take}::int OFFSET ${skip}::int`;
  }
}

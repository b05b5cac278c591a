import { LRUCache } from "lru-cache";
import type { Page } from "@/lib/protocol/site";
import type { View } from "@/lib/protocol/view";
import type { GameService } from "@/lib/server/games/game-service";
import type { Prisma } from "@/lib/server/platform/db/database";
import { readPage } from "@/lib/server/platform/db/listing";
import type { PlayClock } from "@/lib/server/platform/play-clock";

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
  readonly #pages = new LRUCache<number, Shown>({ max: 20 });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: PlayClock,
    private readonly games: GameService,
  ) {}

  page(number: number): Promise<Page<View>> {
    const shown = this.#pages.get(number);
    if (shown && this.clock.wall() - shown.at < FRESH_MS) return shown.page;
    const page = this.#read(number);
    this.#pages.set(number, { at: this.clock.wall(), page });
    return page;
  }

  async #read(number: number): Promise<Page<View>> {
    const page = await readPage(number, (rows) => this.#moving(rows), PAGE_SIZE);
    const views = page.items.map(({ id }) => this.games.view(id, null));
    return { ...page, items: await Promise.all(views) };
  }

  /** A game is shown if it is moving, and is the newest such game of each person or bot in it. */
  #moving({ skip, take }: { skip: number; take: number }): Promise<{ id: string }[]> {
    return this.prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM (
        SELECT id, "createdAt",
          row_number() OVER (PARTITION BY "userId" ORDER BY "createdAt" DESC, id DESC) AS place
        FROM "Game" JOIN "Seat" ON "gameId" = id
        WHERE phase = 'battle' AND listed AND "movedAt" > ${this.clock.now() - MOVING_MS}::float8
          AND "userId" NOT LIKE 'computer-%'
      ) AS seats
      GROUP BY id, "createdAt" HAVING max(place) = 1
      ORDER BY "createdAt" DESC, id DESC
      LIMIT ${take}::int OFFSET ${skip}::int`;
  }
}

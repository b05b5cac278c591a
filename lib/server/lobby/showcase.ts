import { LRUCache } from "lru-cache";
import type { Page } from "@/lib/protocol/site";
import type { View } from "@/lib/rules";
import type { Prisma } from "../db/database";
import type { GameService } from "../games/game-service";
import type { Clock } from "../site/play-clock";

const PAGE_SIZE = 12;
const FRESH_MS = 1_000;

interface Shown {
  readonly at: number;
  readonly page: Promise<Page<View>>;
}

/** Listed battles as spectators see them. However many ask, a page is read once a second. */
export class Showcase {
  readonly #pages = new LRUCache<number, Shown>({ max: 20 });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly games: GameService,
  ) {}

  page(number: number): Promise<Page<View>> {
    const shown = this.#pages.get(number);
    if (shown && this.clock() - shown.at < FRESH_MS) return shown.page;
    const page = this.#read(number);
    this.#pages.set(number, { at: this.clock(), page });
    return page;
  }

  async #read(number: number): Promise<Page<View>> {
    const rows = await this.prisma.game.findMany({
      where: { phase: "battle", listed: true },
      orderBy: [{ createdAt: "desc" }, { id: "desc" }],
      skip: (number - 1) * PAGE_SIZE,
      take: PAGE_SIZE + 1,
      select: { id: true },
    });
    const views = rows.slice(0, PAGE_SIZE).map(({ id }) => this.games.view(id, null));
    return { items: await Promise.all(views), number, hasMore: rows.length > PAGE_SIZE };
  }
}

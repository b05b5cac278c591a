import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { hideFleet, STRATEGIES } from "@/lib/ai/levels";
import type { Level } from "@/lib/protocol/levels";
import { boardFromText, formatFleet, type Random, recordShip } from "@/lib/rules";
import { asJson, type Prisma, type Queries } from "@/lib/server/platform/db/database";
import { looksLikeId, newRowId } from "@/lib/server/platform/ids";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import {
  applyExchange,
  isClosed,
  MATCH_RULES,
  type Match,
  openMatch,
  play,
  type Report,
} from "./match";
import type { Exchange, MatchView } from "./protocol";
import { scoreOf } from "./workshops";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** A client that fires at random, repeats and all, needs about 340. */
const MOST_EXCHANGES = 3_000;

interface StoredMatch {
  readonly id: number;
  readonly watchId: string;
  readonly name: string;
  readonly level: Level;
  readonly match: Match;
  readonly isInWorkshop: boolean;
}

export class Matches {
  readonly #cache = new LRUCache<number, StoredMatch>({ max: 500 });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly random: Random,
    private readonly announceTurn: (watchId: string) => void,
  ) {}

  async create(
    level: Level,
    name: string,
    workshopCode?: string,
  ): Promise<Pick<StoredMatch, "id" | "watchId">> {
    // 53 bits, the most that every language's JSON reads exactly.
    const id = randomBytes(8).readBigUInt64BE() >> 11n;
    const watchId = newRowId();
    const fleet = formatFleet(hideFleet(level, MATCH_RULES, this.random));
    const createdAt = new Date(this.clock());
    const data = {
      id,
      watchId,
      level,
      name,
      fleet,
      createdAt,
      ...(workshopCode && { workshopCode, movedAt: createdAt }),
    };
    await this.prisma.match.createMany({ data });
    return { id: Number(id), watchId };
  }

  /**
   * Plays what `read` makes of a request, given the match so far, and gives the match after it is
   * stored. If `read` gives null, nothing is played.
   */
  async exchange(id: number, read: (match: Match) => Report | null): Promise<Match> {
    for (;;) {
      const stored = await this.#load(id);
      const { match, level, watchId } = stored;
      const report = read(match);
      if (!report) return match;
      refuseIfOver(match);
      const exchange = play(match, report, STRATEGIES[level], this.random);
      const data = { matchId: id, number: match.exchanges.length + 1, data: asJson(exchange) };
      // Another request may take the number first.
      const next = applyExchange(match, exchange);
      const store = (queries: Queries): Promise<{ count: number }> =>
        queries.exchange.createMany({ data, skipDuplicates: true });
      const { count } = await (stored.isInWorkshop
        ? this.#storeWithScore(id, next, store)
        : store(this.prisma));
      if (count === 0) continue;
      this.announceTurn(watchId);
      return next;
    }
  }

  async view(watchId: string): Promise<MatchView | null> {
    const row =
      looksLikeId(watchId) && (await this.prisma.match.findUnique({ where: { watchId } }));
    if (!row) return null;
    const { name, level, match } = await this.#load(Number(row.id));
    const { exchanges, loser } = match;
    const serverFleet = isClosed(match) ? match.board.ships.map(recordShip) : null;
    return { watchId, name, level, rules: MATCH_RULES, exchanges, loser, serverFleet };
  }

  /** How many exchanges each of these matches has. */
  async lengthsOf(watchIds: string[]): Promise<Map<string, number>> {
    const select = { watchId: true, _count: { select: { exchanges: true } } } as const;
    const rows = await this.prisma.match.findMany({ where: { watchId: { in: watchIds } }, select });
    return new Map(rows.map(({ watchId, _count }) => [watchId, _count.exchanges]));
  }

  async deleteOld(): Promise<void> {
    const createdAt = { lt: new Date(this.clock() - KEPT_MS) };
    const { count } = await this.prisma.match.deleteMany({ where: { createdAt } });
    if (count > 0) this.#cache.clear();
  }

  #storeWithScore(
    id: number,
    next: Match,
    store: (queries: Queries) => Promise<{ count: number }>,
  ): Promise<{ count: number }> {
    return this.prisma.$transaction(async (queries) => {
      const stored = await store(queries);
      const data = { score: scoreOf(next), movedAt: new Date(this.clock()) };
      if (stored.count > 0) await queries.match.updateMany({ where: { id, score: null }, data });
      return stored;
    });
  }

  /** Reads only the exchanges that the cached match lacks. */
  async #load(id: number): Promise<StoredMatch> {
    const known = this.#cache.get(id) ?? (await this.#loadOpening(id));
    const later = await this.prisma.exchange.findMany({
      where: { matchId: id, number: { gt: known.match.exchanges.length } },
      orderBy: { number: "asc" },
    });
    const match = later
      .map((row) => row.data as unknown as Exchange)
      .reduce(applyExchange, known.match);
    this.#cache.set(id, { ...known, match });
    return { ...known, match };
  }

  async #loadOpening(id: number): Promise<StoredMatch> {
    const row = await this.prisma.match.findUnique({ where: { id } });
    if (!row) throw refused("unknown_game", { why: "match", id });
    const match = openMatch(boardFromText(MATCH_RULES, row.fleet));
    return {
      id,
      watchId: row.watchId,
      name: row.name,
      level: row.level as Level,
      match,
      isInWorkshop: row.workshopCode !== null,
    };
  }
}

function refuseIfOver(match: Match): void {
  if (isClosed(match)) throw refused("game_over", { why: "match_over" });
  if (match.exchanges.length >= MOST_EXCHANGES) {
    throw refused("game_over", { why: "match_too_long", most: MOST_EXCHANGES });
  }
}

import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { hideFleet, STRATEGIES } from "@/lib/ai/levels";
import { DAY_MS } from "@/lib/protocol/days";
import type { Level } from "@/lib/protocol/levels";
import { boardFromText, formatFleet, type Random, recordShip } from "@/lib/rules";
import { Batcher } from "@/lib/server/platform/db/batcher";
import type { Prisma } from "@/lib/server/platform/db/database";
import { fromJson } from "@/lib/server/platform/db/database";
import { inSteps } from "@/lib/server/platform/db/in-steps";
import type { DiskAllowance } from "@/lib/server/platform/disk-allowance";
import { looksLikeId, newRowId } from "@/lib/server/platform/ids";
import { KeyedQueue } from "@/lib/server/platform/keyed-queue";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import { storeIfUnchanged } from "@/lib/server/platform/store-if-unchanged";
import {
  applyExchange,
  type ClientReport,
  isClosed,
  MATCH_RULES,
  type Match,
  openMatch,
  play,
} from "./match";
import type { Exchange, MatchView } from "./protocol";
import { type ExchangeRow, storeExchanges } from "./store-exchanges";
import { scoreOf } from "./workshops";

const KEPT_MS = 30 * DAY_MS;
/** A client that fires at random, repeats and all, needs about 340. */
const MOST_EXCHANGES = 3_000;

/** What one exchange takes of the disk. */
const EXCHANGE_BYTES = 350;
/** A match is counted when it begins, at its usual length, so that it is not cut off halfway. */
export const MATCH_BYTES = 60 * EXCHANGE_BYTES;
/** Only a client that repeats its shots needs more exchanges. Each of those is counted as it comes. */
const EXCHANGES_INCLUDED = 101;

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
  readonly #byMatch = new KeyedQueue();
  readonly #writes = new Batcher((rows: readonly ExchangeRow[]) =>
    storeExchanges(this.prisma, rows),
  );

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly random: Random,
    private readonly disk: DiskAllowance,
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
  exchange(
    id: number,
    address: string,
    read: (match: Match) => ClientReport | null,
  ): Promise<Match> {
    return this.#byMatch.take(`${id}`, async () => {
      const { match } = await storeIfUnchanged(this.#cache.get(id) ?? (await this.#load(id)), {
        attempt: (stored) => this.#attempt(stored, address, read),
        reload: () => this.#load(id),
        isSame: (a, b) => a.match.exchanges.length === b.match.exchanges.length,
      });
      return match;
    });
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
    // Each takes a hundred exchanges with it.
    const count = await inSteps(
      (limit) => this.prisma.match.deleteMany({ where: { createdAt }, limit }),
      20,
    );
    if (count > 0) this.#cache.clear();
  }

  /** Null if the exchange's number was taken. */
  async #attempt(
    stored: StoredMatch,
    address: string,
    read: (match: Match) => ClientReport | null,
  ): Promise<StoredMatch | null> {
    const { id, match, level, watchId, isInWorkshop } = stored;
    const report = read(match);
    if (!report) return stored;
    refuseIfOver(match);
    if (match.exchanges.length >= EXCHANGES_INCLUDED) {
      await this.disk.requireRoom(address);
      await this.disk.count(address, EXCHANGE_BYTES);
    }
    const data = play(match, report, STRATEGIES[level], this.random);
    const next = applyExchange(match, data);
    const progress = isInWorkshop && { score: scoreOf(next), movedAt: new Date(this.clock()) };
    const row = { matchId: id, number: next.exchanges.length, data, ...progress };
    if (!(await this.#writes.add(row))) return null;
    this.#cache.set(id, { ...stored, match: next });
    this.announceTurn(watchId);
    return { ...stored, match: next };
  }

  /** Reads only the exchanges that the cached match lacks. */
  async #load(id: number): Promise<StoredMatch> {
    const known = this.#cache.get(id) ?? (await this.#loadOpening(id));
    const later = await this.prisma.exchange.findMany({
      where: { matchId: id, number: { gt: known.match.exchanges.length } },
      orderBy: { number: "asc" },
    });
    const match = later
      .map((row) => fromJson<Exchange>(row.data))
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

import { randomBytes } from "node:crypto";
import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import { hideFleet, STRATEGIES } from "@/lib/ai/levels";
import type { Exchange, MatchView } from "@/lib/protocol/match";
import { boardFromText, formatFleet, type Level, type Random, recordShip } from "@/lib/rules";
import { asJson, type Prisma } from "../db/database";
import { Refused } from "../refused";
import { looksLikeId, newRowId } from "../site/ids";
import type { Clock } from "../site/play-clock";
import {
  applyExchange,
  isClosed,
  MATCH_RULES,
  type Match,
  openMatch,
  play,
  type Report,
} from "./match";

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
/** A client that fires at random, repeats and all, needs about 340. */
const MOST_EXCHANGES = 3_000;

interface StoredMatch {
  readonly id: number;
  readonly watchId: string;
  readonly name: string;
  readonly level: Level;
  readonly match: Match;
}

/** "played" tells of a turn through this process, and "changed" of one through any. */
export class Matches extends EventEmitter<Record<"played" | "changed", [watchId: string]>> {
  readonly #cache = new LRUCache<number, StoredMatch>({ max: 500 });

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly random: Random,
  ) {
    super();
  }

  async create(level: Level, name: string): Promise<Pick<StoredMatch, "id" | "watchId">> {
    // 53 bits, the most that every language's JSON reads exactly.
    const id = randomBytes(8).readBigUInt64BE() >> 11n;
    const watchId = newRowId();
    const fleet = formatFleet(hideFleet(level, MATCH_RULES, this.random));
    const data = { id, watchId, level, name, fleet, createdAt: new Date(this.clock()) };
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
      const { count } = await this.prisma.exchange.createMany({ data, skipDuplicates: true });
      if (count === 0) continue;
      this.emit("played", watchId);
      this.emit("changed", watchId);
      return applyExchange(match, exchange);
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

  async deleteOld(): Promise<void> {
    const createdAt = { lt: new Date(this.clock() - KEPT_MS) };
    const { count } = await this.prisma.match.deleteMany({ where: { createdAt } });
    if (count > 0) this.#cache.clear();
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
    if (!row) throw new Refused("unknown_game", `There is no game ${id}. Get one from /new_game.`);
    const match = openMatch(boardFromText(MATCH_RULES, row.fleet));
    return { id, watchId: row.watchId, name: row.name, level: row.level as Level, match };
  }
}

function refuseIfOver(match: Match): void {
  const next = "Get another from /new_game.";
  if (isClosed(match)) throw new Refused("game_over", `This game is over. ${next}`);
  if (match.exchanges.length >= MOST_EXCHANGES) {
    throw new Refused("game_over", `A game may last ${MOST_EXCHANGES} turns at most. ${next}`);
  }
}

import { setImmediate as letOthersRun } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { z } from "zod";
import { problemOf } from "@/lib/protocol/errors";
import { latestBriefing } from "@/lib/protocol/programs";
import type { Hunt, Move, PresetName, Refusal } from "@/lib/rules";
import {
  boardFromText,
  fireInHunt,
  formatFleet,
  huntOf,
  isRefusal,
  moveOf,
  PRESETS,
  shotsDue,
} from "@/lib/rules";
import type { Needs } from "@/lib/server/games";
import type { Queries } from "@/lib/server/platform/db/database";
import { fromJson } from "@/lib/server/platform/db/database";
import { looksLikeId, rowIdFor } from "@/lib/server/platform/ids";
import { KeyedQueue } from "@/lib/server/platform/keyed-queue";
import type { Rate } from "@/lib/server/platform/limits";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { Refused, refused } from "@/lib/server/platform/refused";
import { storeIfUnchanged } from "@/lib/server/platform/store-if-unchanged";
import type { User } from "@/lib/server/platform/users";
import { dropOutdated, sumUp } from "./ladder";
import { worstTurns } from "./protocol";
import type { newTrial, RoundRequest, TrialAnswer } from "./schemas";

const NEW_HUNTS: Rate = { of: "trial_hunts", most: 100_000, seconds: 3_600 };
const TRIAL_MOVES: Rate = { of: "trial_moves", most: 300_000, seconds: 60 };
/** A request costs about as much as this many moves, however few it has. */
const FEWEST_MOVES_COUNTED = 50;
const OPEN_MS = 60 * 60_000;
const CLOSED_AT_ONCE = 10;

/** For each hunt its move, or null if it was over. */
type Round = readonly (Move | null)[];

interface Trial {
  readonly id: string;
  readonly userId: string;
  readonly mode: PresetName;
  readonly round: number;
  readonly hunts: readonly Hunt[];
}

export type TrialNeeds = Needs<"prisma" | "clock" | "limits" | "fleets">;

/** Hunts that a bot plays side by side, a round at a time, at fleets that it is never shown. */
export class Trials {
  /** A hundred finished hunts take about 4 MB. */
  readonly #inHand = new LRUCache<string, Trial>({ max: 40, ttl: 60_000, ttlAutopurge: true });
  /** All trials share one line, so that however many run, a shot waits behind one step at most. */
  readonly #line = new KeyedQueue();

  constructor(private readonly needs: TrialNeeds) {}

  /** Its hunts count from now on, as the worst until they are finished. */
  async begin(
    bot: User,
    { rules: mode, hunts, commandId }: z.output<typeof newTrial>,
    address: string,
  ): Promise<TrialAnswer> {
    const { prisma, clock, limits } = this.needs;
    const [id, userId, rules] = [rowIdFor(bot.id, commandId), bot.id, PRESETS[mode]];
    await limits.spend(NEW_HUNTS, address, hunts);
    const fleets: string[] = [];
    while (fleets.length < hunts) {
      fleets.push(formatFleet(await this.needs.fleets.run(userId, "drawFleet", rules)));
      await letOthersRun();
    }
    return this.#line.take("", async () => {
      await prisma.$transaction(async (queries) => {
        await lockUsers(queries, [userId]);
        const { _max } = await queries.trial.aggregate({
          where: { userId, mode },
          _max: { number: true },
        });
        const turns = fleets.map(() => worstTurns(rules));
        const data = {
          id,
          userId,
          mode,
          number: (_max.number ?? 0) + 1,
          fleets,
          turns,
          movedAt: new Date(clock()),
        };
        await queries.trial.createMany({ data, skipDuplicates: true });
        await dropOutdated(queries, userId, mode);
        await sumUp(queries, userId, mode);
      });
      return answerOf(await this.#load(id, bot, address));
    });
  }

  async play(
    id: string,
    bot: User,
    { round, moves }: RoundRequest,
    address: string,
  ): Promise<TrialAnswer> {
    await this.needs.limits.spend(
      TRIAL_MOVES,
      address,
      Math.max(moves.length, FEWEST_MOVES_COUNTED),
    );
    const attempt = async (trial: Trial): Promise<Trial | null> => {
      if (trial.userId !== bot.id) throw refused("unknown_trial", {});
      if (round === trial.round) return null;
      if (round !== trial.round + 1)
        throw refused("wrong_round", { next: trial.round + 1 }, { field: "round" });
      const played = roundOf(trial, moves);
      const next = afterRound(trial, played);
      return (await this.#store(next, played)) ? next : null;
    };
    const reload = (): Promise<Trial> => this.#load(id, bot, address);
    const isSame = (one: Trial, other: Trial): boolean => one.round === other.round;
    return this.#line.take("", async () => {
      const trial = await storeIfUnchanged(this.#inHand.get(id) ?? (await reload()), {
        attempt,
        reload,
        isSame,
      });
      this.#inHand.set(id, trial);
      return answerOf(trial);
    });
  }

  /** Only the results are kept. */
  async closeIdle(): Promise<void> {
    const { prisma, clock } = this.needs;
    for (let more = true; more; ) {
      const idle = await prisma.trial.findMany({
        where: { movedAt: { lt: new Date(clock() - OPEN_MS) } },
        select: { id: true },
        take: CLOSED_AT_ONCE,
      });
      const ids = idle.map(({ id }) => id);
      more = ids.length === CLOSED_AT_ONCE;
      if (ids.length === 0) return;
      await prisma.$transaction(async (queries) => {
        await queries.trial.updateMany({
          where: { id: { in: ids } },
          data: { movedAt: null, fleets: [] },
        });
        await queries.trialRound.deleteMany({ where: { trialId: { in: ids } } });
      });
    }
  }

  /** Catches up with the rounds that this process has not seen. */
  async #load(id: string, bot: User, address: string): Promise<Trial> {
    const known = this.#inHand.get(id);
    const row =
      looksLikeId(id) &&
      (await this.needs.prisma.trial.findFirst({
        where: { id, userId: bot.id, movedAt: { not: null } },
        include: {
          rounds: { where: { number: { gt: known?.round ?? 0 } }, orderBy: { number: "asc" } },
        },
      }));
    if (!row) throw refused("unknown_trial", {});
    const mode = row.mode as PresetName;
    const rules = PRESETS[mode];
    let trial = known ?? {
      id,
      userId: bot.id,
      mode,
      round: 0,
      hunts: row.fleets.map((fleet) => huntOf(rules, boardFromText(rules, fleet))),
    };
    await this.needs.limits.count(TRIAL_MOVES, address, row.rounds.length * row.fleets.length);
    for (const { moves } of row.rounds) {
      await letOthersRun();
      trial = afterRound(trial, fromJson<Round>(moves));
    }
    this.#inHand.set(id, trial);
    return trial;
  }

  /** False if the round was stored already, or the trial is closed. */
  #store({ id, userId, mode, round, hunts }: Trial, moves: Round): Promise<boolean> {
    const { prisma, clock } = this.needs;
    const turns = hunts.map((hunt) =>
      shotsDue(hunt) === 0 ? hunt.moves.length : worstTurns(hunt.rules),
    );
    const append = async (queries: Queries): Promise<boolean> =>
      1 ===
      (await queries.$executeRaw`
        WITH stored AS (
          INSERT INTO "TrialRound" SELECT id, ${round}::int, ${JSON.stringify(moves)}::text::jsonb FROM "Trial"
          WHERE id = ${id} AND "movedAt" IS NOT NULL FOR UPDATE ON CONFLICT DO NOTHING RETURNING "trialId")
        UPDATE "Trial" SET turns = ${turns}::int[], "movedAt" = to_timestamp(${clock() / 1000}::float8) AT TIME ZONE 'UTC'
        FROM stored WHERE id = "trialId"`);
    if (!turns.includes(round)) return append(prisma);
    return prisma.$transaction(async (queries) => {
      await lockUsers(queries, [userId]);
      if (!(await append(queries))) return false;
      await sumUp(queries, userId, mode);
      return true;
    });
  }
}

function roundOf({ hunts }: Trial, sent: RoundRequest["moves"]): Round {
  if (sent.length !== hunts.length)
    throw refused("wrong_move_count", { hunts: hunts.length }, { field: "moves" });
  if (hunts.every((hunt) => shotsDue(hunt) === 0)) throw refused("game_over", {});
  return hunts.map((hunt, index) => {
    const request = sent[index];
    if (!request && shotsDue(hunt) === 0) return null;
    return orRefused(moveOf(request ?? { cells: [] }), index);
  });
}

function afterRound(trial: Trial, moves: Round): Trial {
  const hunts = trial.hunts.map((hunt, index) => {
    const move = moves[index];
    return move ? orRefused(fireInHunt(hunt, move), index) : hunt;
  });
  return { ...trial, round: trial.round + 1, hunts };
}

function orRefused<T extends object>(value: T | Refusal, hunt: number): T {
  if (isRefusal(value)) throw new Refused({ ...problemOf(value), field: `moves[${hunt}]` });
  return value;
}

/** The only way that a trial leaves the server. */
function answerOf({ id, mode, round, hunts }: Trial): TrialAnswer {
  return {
    id,
    rules: PRESETS[mode],
    round,
    hunts: hunts.map((hunt) => (hunt.moves.length === round ? latestBriefing(hunt) : null)),
  };
}

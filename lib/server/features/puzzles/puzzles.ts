import { fleetAvoiding } from "@/lib/ai/puzzles/arrange";
import type { Proof } from "@/lib/protocol/proof";
import type { Extra, Rules, TurnRecord } from "@/lib/rules";
import {
  boardWith,
  type Cell,
  formatCell,
  observationsIn,
  type Point,
  pointOf,
  readShot,
  recordShip,
  type ShotRecord,
  whyNotThese,
} from "@/lib/rules";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import { fromJson } from "@/lib/server/platform/db/database";
import type { Puzzle, PuzzleAnswer } from "@/lib/server/platform/db/generated/client";
import { afterGames, type Glicko, NEWCOMER } from "@/lib/server/platform/glicko";
import { looksLikeId } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused, refusedByRules } from "@/lib/server/platform/refused";
import type { PuzzleRecord } from "./protocol";
import type { PuzzleVerdict, PuzzleView } from "./schemas";
import type { PuzzleStock } from "./stock";

/** Low, so that a child's first puzzles can be solved. A few right answers lift it quickly. */
const NEW_SOLVER: Glicko = { ...NEWCOMER, rating: 800, deviation: 250 };
const ANSWERS_CHARTED = 100;

/** Hands out puzzles, and rates players and puzzles by their first answers. */
export class Puzzles {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly stock: PuzzleStock,
  ) {}

  /** The same until it is answered. A visitor who is nobody yet gets any that suits a newcomer. */
  async next(userId: string | null, plays: readonly Extra[]): Promise<PuzzleView> {
    if (!userId)
      return viewOfPuzzle(await this.stock.choose(null, NEW_SOLVER.rating, plays), NEW_SOLVER);
    const canPlay = ({ extras }: Puzzle): boolean =>
      extras.every((extra) => plays.some((each) => each === extra));
    for (;;) {
      const solver = await this.prisma.solver.findUnique({ where: { userId } });
      const given = solver?.puzzleId ?? null;
      const open =
        given &&
        (await this.prisma.puzzle.findFirst({
          where: { id: given, answers: { none: { userId } } },
        }));
      if (solver && open && canPlay(open)) return viewOfPuzzle(open, solver);

      const chosen = await this.stock.choose(userId, (solver ?? NEW_SOLVER).rating, plays);
      await this.prisma.$transaction(async (queries) => {
        await lockSolver(queries, userId);
        // If another tab was given one first, that stands.
        await queries.solver.updateMany({
          where: { userId, puzzleId: given },
          data: { puzzleId: chosen.id },
        });
      });
    }
  }

  /** A later answer changes nothing, and is told what the first came to. */
  async answer(puzzleId: string, userId: string, point: Point): Promise<PuzzleVerdict> {
    const puzzle =
      looksLikeId(puzzleId) && (await this.prisma.puzzle.findUnique({ where: { id: puzzleId } }));
    if (!puzzle) throw refused("unknown_puzzle", {});
    const { rules, shots } = viewOfPuzzle(puzzle, NEW_SOLVER);
    const refusal = whyNotThese(rules, shots.map(readShot), [point]);
    if (refusal) throw refusedByRules(refusal);

    const first = await this.prisma.$transaction(async (queries) => {
      const solver = await lockSolver(queries, userId);
      const earlier = await queries.puzzleAnswer.findUnique({
        where: { userId_puzzleId: { userId, puzzleId } },
      });
      return earlier ?? this.#rate(queries, { ...solver, userId }, puzzle, formatCell(point));
    });
    return verdictOf(puzzle, first);
  }

  async ratingOf(userId: string): Promise<number | null> {
    const solver = await this.prisma.solver.findUnique({ where: { userId } });
    return solver && Math.round(solver.rating);
  }

  /** Of those who have answered any. */
  async ratingsOf(userIds: string[]): Promise<Map<string, number>> {
    const rows = await this.prisma.solver.findMany({
      where: { userId: { in: userIds }, user: { puzzleAnswers: { some: {} } } },
    });
    return new Map(rows.map(({ userId, rating }) => [userId, Math.round(rating)]));
  }

  /** Null for a player who has answered none. */
  async recordOf(userId: string): Promise<PuzzleRecord | null> {
    const { puzzleAnswer } = this.prisma;
    const latest = await puzzleAnswer.findMany({
      where: { userId },
      orderBy: { answeredAt: "desc" },
      take: ANSWERS_CHARTED,
    });
    const rating = await this.ratingOf(userId);
    const earliest = latest.at(-1);
    if (rating === null || !earliest) return null;
    return {
      rating,
      answered: await puzzleAnswer.count({ where: { userId } }),
      right: await puzzleAnswer.count({ where: { userId, right: true } }),
      points: [
        earliest.rating - earliest.ratingChange,
        ...latest.reverse().map((each) => each.rating),
      ],
    };
  }

  /** As a game between the player and the puzzle. */
  async #rate(
    queries: Queries,
    solver: Glicko & { userId: string },
    puzzle: Puzzle,
    cell: Cell,
  ): Promise<PuzzleAnswer> {
    const { userId } = solver;
    const right = proofsOf(puzzle).some((proof) => proof.cell === cell);
    const [current = puzzle] = await queries.$queryRaw<Glicko[]>`
      SELECT rating, deviation, volatility FROM "Puzzle" WHERE id = ${puzzle.id} FOR NO KEY UPDATE`;
    const after = afterGames(solver, [{ opponent: current, won: right }]);
    await queries.solver.updateMany({ where: { userId }, data: after });
    await queries.puzzle.updateMany({
      where: { id: puzzle.id },
      data: afterGames(current, [{ opponent: solver, won: !right }]),
    });
    const rating = Math.round(after.rating);
    const ratingChange = rating - Math.round(solver.rating);
    return queries.puzzleAnswer.create({
      data: {
        userId,
        puzzleId: puzzle.id,
        cell,
        right,
        rating,
        ratingChange,
        answeredAt: new Date(this.clock()),
      },
    });
  }
}

async function lockSolver(queries: Queries, userId: string): Promise<Glicko> {
  await lockUsers(queries, [userId]);
  await queries.solver.createMany({ data: { userId, ...NEW_SOLVER }, skipDuplicates: true });
  return queries.solver.findUniqueOrThrow({ where: { userId } });
}

function viewOfPuzzle({ id, rules, shots, turns }: Puzzle, solver: Glicko): PuzzleView {
  return {
    id,
    rules: fromJson<Rules>(rules),
    shots: fromJson<ShotRecord[]>(shots),
    turns: fromJson<TurnRecord[]>(turns),
    rating: Math.round(solver.rating),
  };
}

function proofsOf({ proofs }: Puzzle): readonly [Proof, ...Proof[]] {
  return proofs as unknown as [Proof, ...Proof[]];
}

function verdictOf(
  puzzle: Puzzle,
  { cell, right, rating, ratingChange }: PuzzleAnswer,
): PuzzleVerdict {
  const { rules, ...told } = viewOfPuzzle(puzzle, NEW_SOLVER);
  const proofs = proofsOf(puzzle);
  const avoiding = right ? null : fleetAvoiding(rules, observationsIn(rules, told), pointOf(cell));
  return {
    cell,
    right,
    cells: proofs.map((proof) => proof.cell),
    rating,
    ratingChange,
    puzzleRating: Math.round(puzzle.rating),
    proof: proofs.find((proof) => proof.cell === cell) ?? proofs[0],
    counterexample: avoiding && boardWith(rules, avoiding).ships.map(recordShip),
  };
}

import { expect, test } from "vitest";
import { formatCell, pointsOf, readShip, readShot, untriedPoints } from "@/lib/rules";
import { sharedSite } from "@/lib/server/testing/test-site";

const site = sharedSite();

const stored = ({ id }) => site.prisma.puzzle.findUnique({ where: { id } });
const answer = (player, { id }, cell) => player.post(`/puzzles/${id}/answer`, { cell });

async function cellsOfPuzzle(puzzle) {
  const sure = (await stored(puzzle)).proofs.map((proof) => proof.cell);
  const untried = untriedPoints(puzzle.rules, puzzle.shots.map(readShot)).map(formatCell);
  return { sure, wrong: untried.find((cell) => !sure.includes(cell)) };
}

test("a puzzle stays until it is answered, and only the first answer counts", async () => {
  const player = await site.guest();
  const [puzzle, twin] = await Promise.all([
    player.get("/puzzles/next"),
    player.get("/puzzles/next"),
  ]);
  await site.restart();
  expect([twin, await player.get("/puzzles/next")]).toEqual([puzzle, puzzle]);
  const path = `/puzzles/${puzzle.id}/answer`;
  expect(await player.refusal("POST", path, { cell: puzzle.shots[0].cell })).toBe(
    "422 cell_already_tried",
  );
  expect(await player.refusal("POST", path, { cell: "P1" })).toBe("422 cell_off_board");
  expect(await player.refusal("POST", "/puzzles/none/answer", { cell: "A1" })).toBe(
    "404 unknown_puzzle",
  );

  const { sure, wrong } = await cellsOfPuzzle(puzzle);
  const before = await stored(puzzle);
  const verdict = await answer(player, puzzle, wrong.toLowerCase());
  expect(verdict).toMatchObject({ right: false, cells: sure, proof: { cell: sure[0] } });
  expect(verdict.rating).toBeLessThan(puzzle.rating);
  expect(verdict.counterexample.map(readShip).flatMap(pointsOf).map(formatCell)).not.toContain(
    wrong,
  );
  const after = await stored(puzzle);
  expect(after.rating).toBeGreaterThan(before.rating);

  expect(await answer(player, puzzle, sure[0])).toMatchObject({
    right: false,
    cell: wrong,
    rating: verdict.rating,
  });
  expect(await stored(puzzle)).toEqual(after);
});

test("puzzles never repeat and grow harder with the player, whose rating follows them to an account", async () => {
  const player = await site.guest();
  const met = new Map();
  for (let round = 0; round < 25; round++) {
    const puzzle = await player.get("/puzzles/next");
    const { rating } = await stored(puzzle);
    expect(Math.abs(rating - puzzle.rating)).toBeLessThanOrEqual(
      151 + Math.max(puzzle.rating - 1900, 0),
    );
    met.set(puzzle.id, rating);
    const { sure } = await cellsOfPuzzle(puzzle);
    expect(await answer(player, puzzle, sure.at(-1))).toMatchObject({
      right: true,
      counterexample: null,
      proof: { cell: sure.at(-1) },
    });
  }
  expect(met.size).toBe(25);
  expect([...met.values()].at(-1)).toBeGreaterThan(1300);

  const account = await site.account("solver");
  await account.get("/puzzles/next");
  await site.services.accounts.signIn.accounts.absorb(player.user, account.user);
  const { puzzleRating, puzzleAnswers } = await account.get("/me/export");
  expect(puzzleAnswers).toHaveLength(25);
  expect(await site.services.puzzles.recordOf(account.user.id)).toMatchObject({
    rating: Math.round(puzzleRating.rating),
    right: 25,
  });
  await account.ok("DELETE", "/me", { password: "correct horse" });
  const where = { userId: account.user.id };
  expect([
    await site.prisma.solver.count({ where }),
    await site.prisma.puzzleAnswer.count({ where }),
  ]).toEqual([0, 0]);
});

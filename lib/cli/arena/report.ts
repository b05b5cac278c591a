import { drawBoards, paint } from "../board-text";
import type { Summary } from "../statistics";
import { FEWEST_TO_JUDGE, gamesToTell, marginOf } from "../statistics";
import type { Figures, Misses, NumberedHunt } from "./scorecard";

const MOST_ROWS = 16;
const LONGEST_BAR = 40;
/** Past this, no run is going to tell. */
const MOST_GAMES = 10_000_000;

export function describeFigures(title: string, figures: Figures): string {
  const { mean, standardError, median, p95, msPerMove, meanTurns, turnsStandardError } = figures;
  return [
    title,
    `Mean shots   ${mean.toFixed(2)} ± ${standardError.toFixed(2)} (standard error)`,
    `Median       ${median}`,
    `p95          ${p95}`,
    `Mean turns   ${meanTurns.toFixed(2)} ± ${turnsStandardError.toFixed(2)}`,
    `ms a move    ${msPerMove.toFixed(3)}`,
  ].join("\n");
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** How many games took each number of turns, as bars. */
export function drawSpread(turns: readonly number[]): string {
  const [fewest, most] = [
    turns.reduce((a, b) => Math.min(a, b)),
    turns.reduce((a, b) => Math.max(a, b)),
  ];
  const width = [1, 2, 5, 10].find((each) => (most - fewest) / each < MOST_ROWS) ?? 20;
  const start = fewest - (fewest % width);
  const counts = Array.from(
    { length: Math.floor((most - start) / width) + 1 },
    (_, row) => turns.filter((each) => Math.floor((each - start) / width) === row).length,
  );
  const rows = counts.map((count, row) => {
    const from = start + row * width;
    const label = width === 1 ? `${from}` : `${from}-${from + width - 1}`;
    const bar = "█".repeat(Math.ceil((LONGEST_BAR * count) / Math.max(...counts)));
    return `${label.padStart(7)}  ${paint("cyan", bar)}${bar && " "}${count}`;
  });
  return ["  Turns  Games", ...rows].join("\n");
}

interface Named {
  readonly name: string;
  readonly misses: Misses;
}

export function describeMisses(own: Named, other: Named): string {
  const row = ({ name, misses }: Named): string =>
    `${misses.searching.toFixed(1).padStart(9)}  ${misses.finishing.toFixed(1).padStart(9)}  ${name}`;
  const extra = (phase: keyof Misses): number => own.misses[phase] - other.misses[phase];
  const phase = extra("searching") > extra("finishing") ? "searching" : "finishing";
  const doing = {
    searching: "searching for ships",
    finishing: "finishing the ships that it has hit",
  }[phase];
  const verdict =
    extra(phase) < 0.5
      ? `${own.name} loses next to nothing to the other, in searching or in finishing.`
      : `${own.name} loses most in ${doing}: ${extra(phase).toFixed(1)} more misses a game.`;
  return ["Searching  Finishing  Misses a game", row(own), row(other), verdict].join("\n");
}

/** `difference` is of the first player's turns less the second's, fleet by fleet. */
export function describeDifference(name: string, otherName: string, difference: Summary): string {
  const { games, mean, standardError } = difference;
  if (games < FEWEST_TO_JUDGE)
    return `That is too few games to tell them apart. Play at least ${FEWEST_TO_JUDGE - games} more.`;
  if (mean === 0 && standardError === 0)
    return "There is no difference: they needed the same number of turns on every fleet.";
  const [gap, margin] = [Math.abs(mean), marginOf(difference)];
  const interval = `95% interval ${(gap - margin).toFixed(2)} to ${(gap + margin).toFixed(2)}`;
  const finding = `${name} needed ${gap.toFixed(2)} ${mean > 0 ? "more" : "fewer"} turns a game than ${otherName} (${interval})`;
  if (gap > margin) return `The difference is real: ${finding}.`;
  return `This could be luck: ${finding}, and ${whatWouldTell(difference)}.`;
}

export function whatWouldTell(difference: Summary): string {
  const more = gamesToTell(difference);
  return more > MOST_GAMES
    ? "the gap is too small for more games to tell"
    : `about ${more.toLocaleString("en")} more games would tell`;
}

export function drawHunt({ game, hunt: { rules, board, moves } }: NumberedHunt): string {
  const marks = { miss: "", unknown: "", hit: "X", sunk: "*" };
  const turns = moves.map(({ weapon, cell, shots }) => {
    const cells = shots.map((shot) => shot.cell + marks[shot.result]).join("+");
    return weapon ? `${weapon}:${cell}(${cells})` : cells;
  });
  return `${drawBoards(rules, [[`Game ${game}, ${countOf(moves.length, "turn")}`, board]])}\n${turns.join(" ")}`;
}

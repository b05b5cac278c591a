// A Battleship program. Measure it with: battleship arena --program "node hunter.mjs"
import { createInterface } from "node:readline";

/** The hits since the last time that every hit was part of a wreck. */
function woundedCells({ rules, shots }) {
  let [hits, inWrecks] = [[], 0];
  for (const { cell, result, ship } of shots) {
    if (result === "hit" || result === "sunk") hits.push(cell);
    if (result === "sunk") inWrecks += rules.fleet.find(({ name }) => name === ship).length;
    if (inWrecks === hits.length) [hits, inWrecks] = [[], 0];
  }
  return new Set(hits);
}

function fire(board) {
  const { rows, columns, land = [] } = board.rules;
  const hits = woundedCells(board);
  const closed = new Set([...land, ...board.shots.map((shot) => shot.cell)]);
  const scores = Array.from({ length: rows * columns }, (_, index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const at = (down, right) => String.fromCharCode(65 + row + down) + (column + right + 1);
    // Search on a checkerboard, from the middle out.
    let score = ((row + column) % 2) - Math.hypot(row - rows / 2, column - columns / 2) / 20;
    for (const away of hits.size > 0 ? [-1, 1] : []) {
      // Try the cells beside a hit, and most of all those that carry on a line.
      if (hits.has(at(away, 0))) score += hits.has(at(2 * away, 0)) ? 6 : 2;
      if (hits.has(at(0, away))) score += hits.has(at(0, 2 * away)) ? 6 : 2;
    }
    return { cell: at(0, 0), score };
  });
  const best = scores.filter(({ cell }) => !closed.has(cell)).sort((a, b) => b.score - a.score);
  return { cells: best.slice(0, board.shotsDue).map(({ cell }) => cell) };
}

for await (const line of createInterface(process.stdin)) {
  const request = JSON.parse(line);
  console.log(JSON.stringify(request.type === "fire" ? fire(request) : { random: true }));
}

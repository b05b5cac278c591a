// Classic Battleship on boardgame.io, kept in memory. It is as lean as it can be: a grid of shots
// and a count of hits for each side, and fleets that no view holds.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const CELLS_IN_A_FLEET = 17;
const indexOf = (cell) => 10 * (cell.charCodeAt(0) - 65) + Number(cell.slice(1)) - 1;

const battleship = {
  name: "battleship",
  disableUndo: true,
  setup: () => ({
    fleets: [null, null],
    grids: [Array(100).fill(0), Array(100).fill(0)],
    hits: [0, 0],
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place: {
      redact: true,
      move({ G, playerID }, fleet) {
        G.fleets[playerID] = fleet.flat().map(indexOf);
      },
    },
    fire({ G, playerID }, cell) {
      const index = indexOf(cell);
      if (G.grids[playerID][index] !== 0) return INVALID_MOVE;
      const isHit = G.fleets[1 - playerID].includes(index);
      G.grids[playerID][index] = isHit ? 2 : 1;
      if (isHit) G.hits[playerID]++;
    },
  },
  endIf({ G }) {
    const winner = G.hits.indexOf(CELLS_IN_A_FLEET);
    return winner < 0 ? undefined : { winner };
  },
  playerView: ({ G }) => ({ grids: G.grids, hits: G.hits }),
};

Server({ games: [battleship], origins: false })
  .run({ port: { port: Number(process.env.PORT), host: "127.0.0.1" } })
  .then(() => console.log(`Local: http://127.0.0.1:${process.env.PORT}`));

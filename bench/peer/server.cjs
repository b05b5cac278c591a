// Classic Battleship on boardgame.io, kept in memory, with each fleet hidden from the other side.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const other = (playerID) => 1 - Number(playerID);
const isSunk = (ship, shots) => ship.every((cell) => shots.some((shot) => shot.cell === cell));

const battleship = {
  name: "battleship",
  disableUndo: true,
  setup: () => ({ fleets: [null, null], shots: [[], []] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place: {
      redact: true,
      move({ G, playerID }, fleet) {
        G.fleets[playerID] = fleet;
      },
    },
    fire({ G, playerID }, cell) {
      const shots = G.shots[playerID];
      if (shots.some((shot) => shot.cell === cell)) return INVALID_MOVE;
      const ship = G.fleets[other(playerID)].find((cells) => cells.includes(cell));
      const result = ship ? (isSunk(ship, [...shots, { cell }]) ? "sunk" : "hit") : "miss";
      shots.push({ cell, result });
    },
  },
  endIf({ G }) {
    const winner = G.shots.findIndex(
      (shots) => shots.filter((shot) => shot.result === "sunk").length === 5,
    );
    return winner < 0 ? undefined : { winner };
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    fleets: G.fleets.map((fleet, seat) => (seat === Number(playerID) ? fleet : null)),
  }),
};

Server({ games: [battleship], origins: false })
  .run({ port: { port: Number(process.env.PORT), host: "127.0.0.1" } })
  .then(() => console.log(`Local: http://127.0.0.1:${process.env.PORT}`));

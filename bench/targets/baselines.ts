import { randomUUID } from "node:crypto";
import { aimOf, SHIP_CELLS, type Table } from "../script";
import { Wire } from "../wire";

async function twoWires(origin: string, namespace = ""): Promise<[Wire, Wire]> {
  return [await Wire.open(origin, {}, namespace), await Wire.open(origin, {}, namespace)];
}

export async function boardgameTable(origin: string): Promise<Table> {
  const wires = await twoWires(origin, "/battleship,");
  const matchId = randomUUID();

  /** Move N starts from state N. Moves 0 and 1 place the fleets. */
  function move(number: number, type: string, argument: unknown): Promise<void> {
    const seat = number % 2 === 0 ? 0 : 1;
    return new Promise((resolve) => {
      wires[seat === 0 ? 1 : 0].hear = (name, _, state) => {
        if (name === "update" && Object(state)._stateID === number + 1) resolve();
      };
      const action = {
        type: "MAKE_MOVE",
        payload: { type, args: [argument], playerID: `${seat}` },
      };
      wires[seat].emit("update", action, number, matchId, `${seat}`);
    });
  }

  return {
    async deal() {
      for (const [seat, wire] of wires.entries()) {
        await new Promise<void>((resolve) => {
          wire.hear = (name) => name === "sync" && resolve();
          wire.emit("sync", matchId, `${seat}`, undefined, 2);
        });
      }
      for (const number of [0, 1]) await move(number, "place", SHIP_CELLS);
      return matchId;
    },
    shoot: (number) => move(number + 2, "fire", aimOf(number).cell),
    close() {
      for (const wire of wires) wire.close();
    },
  };
}

export async function relayTable(origin: string): Promise<Table> {
  const wires = await twoWires(origin);
  const room = randomUUID();
  return {
    async deal() {
      await Promise.all(wires.map((wire) => wire.ask("join", { room })));
      return room;
    },
    shoot: (number) =>
      new Promise((resolve) => {
        const { seat, cell } = aimOf(number);
        wires[seat === 0 ? 1 : 0].hear = () => resolve();
        void wires[seat].ask("shot", { room, cell });
      }),
    close() {
      for (const wire of wires) wire.close();
    },
  };
}

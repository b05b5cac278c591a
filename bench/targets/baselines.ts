import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { atSeat } from "@/lib/rules";
import { freePort } from "@/scripts/local-postgres";
import { SiteProcess } from "@/scripts/site-process";
import { realClient } from "../connection";
import type { Table } from "../script";
import { aimOf, SHIP_CELLS } from "../script";

export async function newPeer(): Promise<SiteProcess> {
  if (!existsSync("bench/peer/node_modules"))
    execSync("npm ci", { cwd: "bench/peer", stdio: "inherit" });
  return new SiteProcess({ NODE_ENV: "production", PORT: `${await freePort()}` }, [
    "bench/peer/server.cjs",
  ]);
}

/** Its players come by its lobby, which is how boardgame.io makes a match and tells who is who. */
export async function boardgameTable(origin: string): Promise<Table> {
  async function lobby(path: string, body: object): Promise<Record<string, string>> {
    const request = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    return (await fetch(`${origin}/games/battleship/${path}`, request)).json();
  }
  const sockets = [
    await realClient(origin, {}, "/battleship"),
    await realClient(origin, {}, "/battleship"),
  ];
  const secrets: unknown[] = [];
  let matchId = "";

  /** Move N starts from state N. Moves 0 and 1 place the fleets. */
  function move(number: number, type: string, argument: unknown): Promise<void> {
    const seat = number % 2;
    return new Promise((resolve) => {
      atSeat(sockets, 1 - seat).hear = (name, _, state) => {
        if (name === "update" && Object(state)._stateID === number + 1) resolve();
      };
      const payload = { type, args: [argument], playerID: `${seat}`, credentials: secrets[seat] };
      atSeat(sockets, seat).emit(
        "update",
        { type: "MAKE_MOVE", payload },
        number,
        matchId,
        `${seat}`,
      );
    });
  }

  return {
    async deal() {
      matchId = `${(await lobby("create", { numPlayers: 2 })).matchID}`;
      for (const [seat, socket] of sockets.entries()) {
        secrets[seat] = (
          await lobby(`${matchId}/join`, { playerID: `${seat}`, playerName: "Guest" })
        ).playerCredentials;
        await new Promise<void>((resolve) => {
          socket.hear = (name) => name === "sync" && resolve();
          socket.emit("sync", matchId, `${seat}`, secrets[seat], 2);
        });
      }
      for (const number of [0, 1]) await move(number, "place", SHIP_CELLS);
      return matchId;
    },
    shoot: (number) => move(number + 2, "fire", aimOf(number).cell),
    close() {
      for (const socket of sockets) socket.close();
    },
  };
}

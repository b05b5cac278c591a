import { atSeat, FOR_TWO, seatsIn } from "@/lib/rules";
import type { Connect } from "../connection";
import { aimOf, SHIPS, type Table } from "../script";
import { Wire } from "../wire";

/** The game's version when the battle begins: created, joined, and two fleets. */
const OPENING_VERSION = 4;

export async function post<T>(origin: string, path: string, token?: string, body = {}): Promise<T> {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(`${origin}/api/v1${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return (await response.json()) as T;
}

export async function newGuest(origin: string): Promise<string> {
  return (await post<{ token: string }>(origin, "/guests")).token;
}

/** With `otherOrigin`, the second player's socket goes to another process. */
export async function siteTable(
  origin: string,
  connect: Connect = Wire.open,
  otherOrigin = origin,
): Promise<Table> {
  const tokens = [await newGuest(origin), await newGuest(origin)] as const;
  const wires = await Promise.all(
    seatsIn(FOR_TWO).map((seat) =>
      connect(seat === 0 ? origin : otherOrigin, { token: tokens[seat] }),
    ),
  );
  let gameId = "";
  return {
    async deal() {
      if (gameId) for (const wire of wires) wire.emit("unwatch", { gameId });
      const request = { opponent: "invite", first: "me" };
      const made = await post<{ id: string; inviteCode: string }>(
        origin,
        "/games",
        tokens[0],
        request,
      );
      gameId = made.id;
      await post(origin, `/invites/${made.inviteCode}/accept`, tokens[1]);
      await Promise.all(
        wires.map((wire) => wire.ask("command", { gameId, type: "place", ships: SHIPS })),
      );
      await Promise.all(wires.map((wire) => wire.ask("watch", { gameId })));
      return gameId;
    },
    shoot: (number) =>
      new Promise((resolve, reject) => {
        const { seat, cell } = aimOf(number);
        const version = OPENING_VERSION + number;
        atSeat(wires, 1 - seat).hear = (name, event) => {
          if (name === "event" && Object(event).version === version + 1) resolve();
        };
        const command = {
          gameId,
          commandId: `shot-${number}`,
          type: "fire",
          cells: [cell],
          version,
        };
        atSeat(wires, seat).ask("command", command).catch(reject);
      }),
    close() {
      for (const wire of wires) wire.close();
    },
  };
}

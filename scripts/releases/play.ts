import { setTimeout as pause } from "node:timers/promises";
import type { Visitor } from "./visitor";

export const SHIPS = ["A1", "C1", "E1", "G1", "I1"].map((at) => ({ at, direction: "right" }));
export const SHIP_CELLS = "A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1 I2".split(" ");

export interface Made {
  readonly id: string;
  readonly inviteCode: string;
}

export async function placeFleets(id: string, ...players: Visitor[]): Promise<void> {
  for (const player of players) await player.post(`/games/${id}/fleet`, { ships: SHIPS });
}

/** The host fires first. */
export async function startBattle(host: Visitor, friend: Visitor, options = {}): Promise<Made> {
  const request = { opponent: "invite", first: "me", ...options };
  const { id, inviteCode } = await host.post<Made>("/games", request);
  await friend.post(`/invites/${inviteCode}/accept`);
  await placeFleets(id, host, friend);
  return { id, inviteCode };
}

/** The winner sinks whatever is left of a fleet, while the loser misses. */
export async function playOut(
  id: string,
  winner: Visitor,
  loser: Visitor,
  from = 0,
): Promise<void> {
  const { seat, turn } = await winner.get<{ seat: number; turn: { seat: number } }>(`/games/${id}`);
  if (turn.seat !== seat) await loser.post(`/games/${id}/shots`, { cells: ["J10"] });
  for (const [index, cell] of [...SHIP_CELLS.entries()].slice(from)) {
    await winner.post(`/games/${id}/shots`, { cells: [cell] });
    const water = `${index < 10 ? "B" : "D"}${(index % 10) + 1}`;
    if (index < SHIP_CELLS.length - 1) await loser.post(`/games/${id}/shots`, { cells: [water] });
  }
}

/** Polls, as the docs tell a program to, for what a site makes in the background. */
export async function pollFor<T>(read: () => Promise<T | null | undefined | false>): Promise<T> {
  for (;;) {
    const answer = await read();
    if (answer) return answer;
    await pause(100);
  }
}

export function readReview(reader: Visitor, path: string): Promise<object> {
  return pollFor(async () => {
    const answer = await reader.get<object>(path);
    return !("progress" in answer) && answer;
  });
}

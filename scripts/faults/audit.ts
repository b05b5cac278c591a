import assert from "node:assert/strict";
import type { View, ViewerEvent } from "@/lib/protocol/view";
import { moveAsTold } from "@/lib/rules";
import type { Player, Testimony } from "./player";

/** Holds all that a player was told against what the server now has stored. */
export async function auditPlayer(player: Player): Promise<void> {
  for (const testimony of player.testimonies) {
    const path = `/games/${testimony.view.id}`;
    const { events } = await player.request<{ events: ViewerEvent[] }>("GET", `${path}/events`);
    const stored = await player.request<View>("GET", path);
    // An arena's end is not in a game's log, and moves with each outage.
    assert.deepEqual(asSent({ ...testimony.view, countsUntil: stored.countsUntil }), stored);
    auditLog(testimony, events);
  }
}

function asSent(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

/** A finished game's log says which counted shots hit, which nobody heard at the time. */
function asTold({ rules }: View, event: ViewerEvent | undefined): unknown {
  return event?.type === "fired" ? { ...event, ...moveAsTold(rules, event) } : event;
}

function auditLog({ view, heard, acknowledged }: Testimony, log: readonly ViewerEvent[]): void {
  assert.equal(view.outcome?.reason, "sunk", `Game ${view.id} was not played to its end.`);
  for (const event of heard)
    assert.deepEqual(asTold(view, event), asTold(view, log[event.version - 1]));
  const stored = log.flatMap((event) =>
    event.type === "fired" && event.seat === view.seat
      ? { version: event.version, cells: event.shots.map((shot) => shot.cell) }
      : [],
  );
  assert.deepEqual(acknowledged, stored);
}

/** Failures are where a row or a request is most likely to be written out whole. */
export function auditOutput(output: string, tokens: readonly string[]): void {
  for (const token of tokens) assert.ok(!output.includes(token), "A token was logged.");
  assert.doesNotMatch(output, /\b[A-J]\d+-[A-J]\d+\b|direction|fleet\W+\[/, "A fleet was logged.");
}

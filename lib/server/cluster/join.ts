import type { Prisma } from "../db/database";
import type { Signals } from "../db/signals";
import type { GameParts } from "../games/assemble";
import { coalesced, TICK_MS } from "../site/chores";
import { newRowId } from "../site/ids";
import type { Clock } from "../site/play-clock";
import type { Services } from "../site/services";
import { Peers } from "./peers";
import { Roll } from "./roll";

const ROLL_INTERVAL_MS = 500;
const CREDENTIAL_CHECK_MS = 5_000;
const CLEAR_OUT_MS = 60_000;

/** Keeps this process in step with the others on its PostgreSQL. Gives the function that leaves. */
export async function joinCluster(
  services: Services,
  { referee, attendance, audience }: GameParts,
  prisma: Prisma,
  signals: Signals,
  clock: Clock,
): Promise<() => Promise<void>> {
  const { games, chat, matches, credentials, queue, inbox, online, chores } = services;
  const peers = new Peers(newRowId(), signals, chores);
  const soon = (task: () => Promise<unknown>): (() => void) => {
    const run = coalesced(task);
    return () => chores.inBackground(run());
  };

  referee.on("committed", ({ id, game }) => {
    peers.tell("game", id);
    if (game.phase !== "battle") peers.tell("queue");
  });
  peers.on("game", (ids) => chores.inBackground(games.refreshWatched(ids)));
  chores.repeat(TICK_MS, () => games.refreshWatched());

  chat.on("posted", () => peers.tell("chat"));
  peers.on(
    "chat",
    soon(() => chat.catchUp()),
  );
  chores.repeat(TICK_MS, () => chat.catchUp());

  matches.on("played", (watchId) => peers.tell("match", watchId));
  peers.on("match", (watchIds) => {
    for (const watchId of watchIds) matches.emit("changed", watchId);
  });

  credentials.on("revoked", () => peers.tell("credential"));
  peers.on(
    "credential",
    soon(() => credentials.checkConnected()),
  );
  chores.repeat(CREDENTIAL_CHECK_MS, () => credentials.checkConnected());

  queue.on("paired", () => peers.tell("queue"));
  peers.on("queue", () => queue.emit("changed"));

  inbox.on("changed", (userIds) => {
    for (const userId of userIds) peers.tell("notice", userId);
  });
  peers.on("notice", (userIds) => inbox.refresh(userIds));

  const roll = new Roll(peers.processId, prisma, clock, attendance, audience, online);
  const readRoll = coalesced(() => roll.read());
  peers.on("company", () => chores.inBackground(readRoll()));
  chores.repeat(TICK_MS, readRoll);
  chores.repeat(ROLL_INTERVAL_MS, async () => {
    if (await roll.write()) peers.tell("company");
  });
  chores.repeat(CLEAR_OUT_MS, () => roll.forgetLapsed());
  await roll.write();
  // If the database is away, the lease lapses by itself.
  return () => roll.leave().catch(() => {});
}

import { playerCommand } from "@/lib/protocol/commands";
import { gameAddress, watchRequest } from "@/lib/protocol/socket";
import type { Watcher } from "../games/audience";
import type { Watch } from "../games/game-service";
import { requireCaller } from "../http/route";
import { parse, Refused } from "../refused";
import type { Services } from "../site/services";
import { answerMessages, type SiteSocket } from "./connection";

const MOST_WATCHES = 500;

export function serveGames(socket: SiteSocket, { games, log, clock }: Services): void {
  const { caller } = socket.data;
  // Held from the moment they are asked for, so that one still opening is stopped too.
  const watches = new Map<string, Promise<Watch["stop"] | undefined>>();

  function unwatch(gameId: string): void {
    void watches.get(gameId)?.then(stopWatch);
    watches.delete(gameId);
  }

  function previewerOf(gameId: string): Watcher {
    return {
      userId: null,
      isCounted: false,
      connection: socket,
      event: (event) => socket.emit("event", { gameId, ...event }),
      view: (view) => socket.emit("view", { gameId, view }),
    };
  }

  function watcherOf(gameId: string): Watcher {
    return {
      ...previewerOf(gameId),
      userId: caller?.user.id ?? null,
      isCounted: true,
      presence: (presence) => socket.emit("presence", { gameId, ...presence }),
      chat: (message) => socket.emit("chat", { gameId, ...message }),
    };
  }

  answerMessages(socket, "watch", log, async (request) => {
    const { gameId, after, preview } = parse(watchRequest, request);
    const earlier = watches.get(gameId);
    if (!earlier && watches.size >= MOST_WATCHES) {
      throw new Refused("too_many_watches", `One socket can watch ${MOST_WATCHES} games at most.`);
    }
    const watch = games.watch(gameId, preview ? previewerOf(gameId) : watcherOf(gameId), after);
    // The snapshot is large, so it is not kept.
    const stopper = watch.then(({ stop }) => stop, ignore);
    watches.set(gameId, stopper);
    try {
      return (await watch).snapshot;
    } catch (error) {
      if (watches.get(gameId) === stopper) watches.delete(gameId);
      throw error;
    } finally {
      // Stopped only now, so that a player who watches again is never seen to leave.
      void earlier?.then(stopWatch);
    }
  });

  answerMessages(socket, "time", log, async () => ({ serverTime: clock() }));

  answerMessages(socket, "unwatch", log, async (request) => {
    unwatch(parse(gameAddress, request).gameId);
    return {};
  });

  answerMessages(socket, "command", log, async (request) => {
    const { user } = requireCaller(caller);
    const { gameId } = parse(gameAddress, request);
    const { version } = await games.command(gameId, user, parse(playerCommand, request));
    return { version };
  });

  socket.on("disconnect", () => {
    for (const gameId of [...watches.keys()]) unwatch(gameId);
  });
}

function stopWatch(stop: Watch["stop"] | undefined): void {
  stop?.();
}

/** A watch that failed has already been answered with its error. */
function ignore(): undefined {}

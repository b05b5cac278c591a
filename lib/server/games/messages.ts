import { playerCommand } from "@/lib/protocol/commands";
import { gameAddress, watchRequest } from "@/lib/protocol/socket";
import type { Clock } from "@/lib/server/platform/play-clock";
import { parse, refused } from "@/lib/server/platform/refused";
import { requireCaller } from "@/lib/server/transport/callers";
import { answerMessages, type SiteSocket } from "@/lib/server/transport/sockets/messages";
import { fieldsOf, refuseUnknownFields } from "@/lib/server/transport/unknown-fields";
import type { Watcher } from "./game-broadcaster";
import type { GameService, Watch } from "./game-service";
import type { UserGames } from "./user-games";

const MOST_WATCHES = 500;

export function serveGames(
  socket: SiteSocket,
  games: GameService,
  userGames: UserGames,
  clock: Clock,
): void {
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
      viewer: caller?.user ?? null,
      isCounted: false,
      connection: socket,
      event: (event) => socket.emit("event", { gameId, ...event }),
      view: (view) => socket.emit("view", { gameId, view }),
      dismiss: () => void socket.conn.close(),
    };
  }

  function watcherOf(gameId: string): Watcher {
    return {
      ...previewerOf(gameId),
      userId: caller?.user.id ?? null,
      isCounted: true,
      presence: (presence) => socket.emit("presence", { gameId, ...presence }),
    };
  }

  answerMessages(socket, "watch", async (request) => {
    const { gameId, after, preview } = parse(watchRequest, request);
    const earlier = watches.get(gameId);
    if (!earlier && watches.size >= MOST_WATCHES) {
      throw refused("too_many_watches", { most: MOST_WATCHES });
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

  answerMessages(socket, "my_games", async () => ({
    games: await userGames.running(requireCaller(caller).user.id),
  }));

  answerMessages(socket, "time", async () => ({ serverTime: clock() }));

  answerMessages(socket, "unwatch", async (request) => {
    unwatch(parse(gameAddress, request).gameId);
    return {};
  });

  answerMessages(socket, "command", async (request) => {
    const { user } = requireCaller(caller);
    const { gameId } = parse(gameAddress, request);
    const command = parse(playerCommand, request);
    refuseUnknownFields(request, FIELDS_BY_TYPE.get(command.type) ?? []);
    const { version } = await games.command(gameId, user, command);
    return { version };
  });

  socket.on("disconnect", () => {
    for (const gameId of [...watches.keys()]) unwatch(gameId);
  });
}

const FIELDS_BY_TYPE = new Map(
  playerCommand.options.flatMap((schema) => {
    const { type } = schema.shape;
    const types = "options" in type ? type.options : [type.value];
    return types.map((each) => [each, ["gameId", ...(fieldsOf(schema) ?? [])]] as const);
  }),
);

function stopWatch(stop: Watch["stop"] | undefined): void {
  stop?.();
}

/** A watch that failed has already been answered with its error. */
function ignore(): undefined {}

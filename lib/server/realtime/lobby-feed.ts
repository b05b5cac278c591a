import { socketQueueRequest } from "@/lib/protocol/socket";
import type { User } from "../auth/user";
import { requireCaller } from "../http/route";
import { parse } from "../refused";
import { coalesced, TICK_MS } from "../site/chores";
import type { Services } from "../site/services";
import { answerMessages, type SiteSocket, type SiteSocketServer } from "./connection";

const LOBBY_ROOM = "lobby";
const ROLL_CALL_MS = 4_000;

/** Tells sockets about the lobby and about their place in the queue. */
export class LobbyFeed {
  /** The sockets that hold a place, with their user. */
  readonly #holders = new Map<SiteSocket, User>();
  #answering = new Set<string>();
  #toldLobby = "";
  readonly #tell = coalesced(() => this.#tellAll());

  constructor(
    private readonly io: SiteSocketServer,
    private readonly services: Services,
  ) {
    services.queue.on("changed", () => services.chores.inBackground(this.#tell()));
    services.chores.repeat(TICK_MS, async () => {
      const answering = [...this.#answering];
      this.#answering = new Set();
      await services.queue.tend(answering);
      await this.#tell();
    });
  }

  serve(socket: SiteSocket): void {
    const { queue, online, chores, log } = this.services;
    const { caller } = socket.data;
    const depart = online.arrive(caller?.user);

    answerMessages(socket, "my_games", log, async () => ({
      games: await this.services.profiles.runningGames(requireCaller(caller).user.id),
    }));

    answerMessages(socket, "watch_lobby", log, async () => {
      await socket.join(LOBBY_ROOM);
      return queue.lobbyAmong(await queue.places());
    });

    answerMessages(socket, "unwatch_lobby", log, async () => {
      await socket.leave(LOBBY_ROOM);
      return {};
    });

    answerMessages(socket, "queue", log, async (request) => {
      const { user } = requireCaller(caller);
      const { rules, busy } = parse(socketQueueRequest, request);
      const status = await queue.join(user, { preset: rules, busy, holder: socket.id });
      if (!socket.connected) await queue.leave(user.id, socket.id);
      else if (status.waiting) this.#holders.set(socket, user);
      return status;
    });

    answerMessages(socket, "unqueue", log, async () => {
      const { user } = requireCaller(caller);
      this.#holders.delete(socket);
      await queue.leave(user.id);
      return queue.status(user);
    });

    socket.on("disconnect", (reason) => {
      depart();
      const heldPlace = this.#holders.delete(socket);
      if (!caller || reason === "server shutting down") return;
      if (heldPlace) chores.inBackground(queue.leave(caller.user.id, socket.id));
      else if (!online.has(caller.user.id)) chores.inBackground(queue.leave(caller.user.id, null));
    });
  }

  async #tellAll(): Promise<void> {
    const { queue } = this.services;
    const holders = [...this.#holders];
    const places = await queue.places();
    const lobby = queue.lobbyAmong(places);
    if (JSON.stringify(lobby) !== this.#toldLobby)
      this.io.local.to(LOBBY_ROOM).emit("lobby", lobby);
    this.#toldLobby = JSON.stringify(lobby);

    for (const [socket, user] of holders) {
      if (places.some((place) => place.holder === socket.id)) {
        // The answer renews the place. A dead connection would otherwise hold it for 20 s.
        socket.timeout(ROLL_CALL_MS).emit("queue", queue.statusAmong(places, user), (silence) => {
          if (!silence) this.#answering.add(socket.id);
        });
      } else if (this.#holders.has(socket)) {
        const status = await queue.status(user);
        this.#holders.delete(socket);
        socket.emit("queue", { ...status, waiting: false, elsewhere: status.waiting }, () => {});
      }
    }
  }
}

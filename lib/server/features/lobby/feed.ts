import { z } from "zod";

import type { ConnectedUsers } from "@/lib/server/platform/connected-users";
import type { QueuePlace } from "@/lib/server/platform/db/generated/client";
import { coalesced, type Jobs, TICK_MS } from "@/lib/server/platform/jobs";
import { parse } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { requireCaller } from "@/lib/server/transport/callers";
import { answerMessages, type SiteSocket } from "@/lib/server/transport/sockets/messages";
import { type Queue, queueRequest } from "./queue";

const socketQueueRequest = queueRequest.extend({ busy: z.boolean().default(false) });
const CONFIRMATION_TIMEOUT_MS = 4_000;

/** Tells sockets about the lobby and about their place in the queue. */
export class LobbyFeed {
  /** The sockets that hold a place, with their user. */
  readonly #holders = new Map<SiteSocket, User>();
  #answering = new Set<string>();
  #toldLobby = "";
  readonly #watchers = new Set<SiteSocket>();
  readonly #tellSoon = coalesced(() => this.#tellAll());
  #places: readonly QueuePlace[] = [];
  /** An empty queue is not read every second. */
  #mayHaveWaiting = true;

  constructor(
    private readonly queue: Queue,
    private readonly online: ConnectedUsers,
    private readonly jobs: Jobs,
  ) {
    jobs.repeat(TICK_MS, async () => {
      if (this.#mayHaveWaiting) {
        const answering = [...this.#answering];
        this.#answering = new Set();
        await queue.tend(answering);
        await this.#tellSoon();
      }
      // People come and go while the queue stays empty.
      this.#tellLobby();
    });
  }

  /** Call when the queue has changed. */
  tell(): Promise<unknown> {
    return this.#tellSoon();
  }

  serve(socket: SiteSocket): void {
    const { queue, jobs } = this;
    const { caller } = socket.data;

    answerMessages(socket, "watch_lobby", async () => {
      if (socket.connected) this.#watchers.add(socket);
      return queue.lobbyAmong(await queue.places());
    });

    answerMessages(socket, "unwatch_lobby", async () => {
      this.#watchers.delete(socket);
      return {};
    });

    answerMessages(socket, "queue", async (request) => {
      const { user } = requireCaller(caller);
      const { rules, busy } = parse(socketQueueRequest, request);
      const status = await queue.join(user, { preset: rules, busy, holder: socket.id });
      if (!socket.connected) await queue.leave(user.id, socket.id);
      else if (status.waiting) this.#holders.set(socket, user);
      this.#mayHaveWaiting = true;
      return status;
    });

    answerMessages(socket, "unqueue", async () => {
      const { user } = requireCaller(caller);
      this.#holders.delete(socket);
      await queue.leave(user.id);
      return queue.status(user);
    });

    socket.on("disconnect", (reason) => {
      this.#watchers.delete(socket);
      const heldPlace = this.#holders.delete(socket);
      if (!caller || reason === "server shutting down") return;
      if (heldPlace) jobs.inBackground(queue.leave(caller.user.id, socket.id));
      else if (this.#places.some(({ userId }) => userId === caller.user.id))
        jobs.inBackground(this.#leaveIfOffline(caller.user));
    });
  }

  /** For a place that was taken over HTTP. */
  async #leaveIfOffline(user: User): Promise<void> {
    if ((await this.online.among([user])).size === 0) await this.queue.leave(user.id, null);
  }

  #tellLobby(): void {
    const lobby = this.queue.lobbyAmong(this.#places);
    if (JSON.stringify(lobby) !== this.#toldLobby) {
      for (const socket of this.#watchers) socket.emit("lobby", lobby);
    }
    this.#toldLobby = JSON.stringify(lobby);
  }

  async #tellAll(): Promise<void> {
    const { queue } = this;
    const holders = [...this.#holders];
    const line = await queue.line();
    const { places } = line;
    this.#places = places;
    this.#mayHaveWaiting = places.length + this.#holders.size > 0;
    this.#tellLobby();

    for (const [socket, user] of holders) {
      if (places.some((place) => place.holder === socket.id)) {
        // The answer renews the place. A dead connection would otherwise hold it for 20 s.
        socket
          .timeout(CONFIRMATION_TIMEOUT_MS)
          .emit("queue", queue.statusIn(line, user), (silence) => {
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

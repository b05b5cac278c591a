import { z } from "zod";
import type { ProcessPresence } from "@/lib/server/platform/process-presence";
import { parse, refused } from "@/lib/server/platform/refused";
import { answerMessages, type SiteSocket } from "@/lib/server/transport/sockets/messages";
import type { Matches } from "./matches";

const matchAddress = z.object({ watchId: z.string() });

interface MatchWatch {
  readonly watchId: string;
  /** How many exchanges the socket has been sent. Null while it is being answered. */
  known: number | null;
}

/** A socket watches one match at a time, and asks again whenever it hears that it has moved. */
export class MatchFeed {
  readonly #watches = new Map<SiteSocket, MatchWatch>();

  constructor(
    private readonly matches: Matches,
    private readonly presence: ProcessPresence,
  ) {}

  serve(socket: SiteSocket): void {
    let letGo = (): void => {};
    answerMessages(socket, "watch_match", async (request) => {
      const watch: MatchWatch = { ...parse(matchAddress, request), known: null };
      if (socket.connected) this.#watches.set(socket, watch);
      const view = await this.matches.view(watch.watchId);
      if (!view) throw refused("unknown_game", {});
      watch.known = view.exchanges.length;
      letGo();
      letGo = socket.connected ? this.presence.hold(`match:${view.watchId}`) : () => {};
      return view;
    });
    socket.on("disconnect", () => {
      this.#watches.delete(socket);
      letGo();
      letGo = () => {};
    });
  }

  tell(moved: readonly string[]): void {
    for (const [socket, { watchId }] of this.#watches) {
      if (moved.includes(watchId)) socket.emit("match", { watchId });
    }
  }

  async tellThoseBehind(): Promise<void> {
    const answered = [...this.#watches].filter(([, { known }]) => known !== null);
    if (answered.length === 0) return;
    const lengths = await this.matches.lengthsOf(answered.map(([, { watchId }]) => watchId));
    for (const [socket, watch] of answered) {
      const length = lengths.get(watch.watchId) ?? 0;
      if (length > (watch.known ?? 0)) socket.emit("match", { watchId: watch.watchId });
      watch.known = length;
    }
  }
}

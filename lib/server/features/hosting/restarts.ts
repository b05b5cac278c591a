import type { Needs } from "@/lib/server/games";
import type { Queries } from "@/lib/server/platform/db/database";
import { coalesced } from "@/lib/server/platform/jobs";
import type { Publish } from "@/lib/server/platform/pubsub";
import type { SiteSocket } from "@/lib/server/transport/sockets/messages";
import { readHostTime } from "./host-times";

const RECHECK_MS = 10_000;
/** An announcement lapses if the host does not restart after all. */
const OVERDUE_MS = 10 * 60_000;

/** The host's word that the site is about to restart, told to every socket in every process. */
export class Restarts {
  #at: number | null = null;
  readonly #sockets = new Set<SiteSocket>();
  readonly #read = coalesced(() => this.#readAndTell());
  readonly #publish: Publish;

  constructor(private readonly needs: Needs<"prisma" | "clock" | "pubsub">) {
    this.#publish = needs.pubsub.topic("restart", {
      hear: this.#read,
      recheck: this.#read,
      recheckMs: RECHECK_MS,
    });
  }

  get at(): number | null {
    return this.#at !== null && this.needs.clock() < this.#at + OVERDUE_MS ? this.#at : null;
  }

  /** Call `tell` after the commit. */
  async write(queries: Queries, at: number | null): Promise<void> {
    const where = { name: "restart" };
    if (at === null) await queries.hostTime.deleteMany({ where });
    else await queries.hostTime.upsert({ where, create: { ...where, at }, update: { at } });
  }

  async tell(): Promise<void> {
    this.#publish();
    await this.#read();
  }

  serve(socket: SiteSocket): void {
    this.#sockets.add(socket);
    socket.on("disconnect", () => this.#sockets.delete(socket));
    if (this.at !== null) socket.emit("restart", { at: this.at });
  }

  async #readAndTell(): Promise<void> {
    const at = await readHostTime(this.needs.prisma, "restart");
    if (at === this.#at) return;
    this.#at = at;
    for (const socket of this.#sockets) socket.emit("restart", { at });
  }
}

import { EventEmitter } from "node:events";
import type { Signals } from "../db/signals";
import type { Chores } from "../site/chores";

/** A message may have 8,000 bytes. */
const IDS_PER_MESSAGE = 200;

export type Topic = "game" | "chat" | "match" | "credential" | "queue" | "notice" | "company";

/**
 * Tells other processes only that something changed, and they read the rest from the database.
 * Each topic is also checked now and then, so a lost message costs only time.
 */
export class Peers extends EventEmitter<Record<Topic, [ids: string[]]>> {
  readonly #unsent = new Map<Topic, Set<string>>();

  constructor(
    readonly processId: string,
    private readonly signals: Signals,
    private readonly chores: Chores,
  ) {
    super();
    signals.listen((text) => {
      const [sender, topic, ...ids] = text.split(" ");
      if (sender !== processId) this.emit(topic as Topic, ids);
    });
  }

  /** What is told in one turn of the event loop goes out together. */
  tell(topic: Topic, id = ""): void {
    if (this.#unsent.size === 0) this.chores.inBackground(this.#flushSoon());
    this.#unsent.set(topic, (this.#unsent.get(topic) ?? new Set<string>()).add(id));
  }

  async #flushSoon(): Promise<void> {
    await new Promise(setImmediate);
    const unsent = [...this.#unsent].map(([topic, ids]) => ({ topic, ids: [...ids] }));
    this.#unsent.clear();
    for (const { topic, ids } of unsent) {
      while (ids.length > 0) {
        await this.signals.send(
          [this.processId, topic, ...ids.splice(0, IDS_PER_MESSAGE)].join(" "),
        );
      }
    }
  }
}

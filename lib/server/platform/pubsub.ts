import { inGroupsOf } from "./db/in-steps";
import type { NotifyChannel } from "./db/signals";
import { type Jobs, TICK_MS } from "./jobs";
import type { ProcessPresence } from "./process-presence";

/** A notification may have 8,000 bytes. */
const IDS_PER_MESSAGE = 150;

export interface Subscriber {
  /** Hears the ids that were published, in this process or any other. */
  hear(ids: readonly string[]): unknown;
  /** Finds in the database what a lost message would have said. */
  recheck(): Promise<unknown>;
  readonly recheckMs?: number;
  /**
   * With this, an id is one of these, perhaps followed by a colon and more. Only the processes that
   * hold its key in their presence hear it, and they hear the bare id once as they begin to.
   */
  readonly about?: "game" | "user" | "match";
  /** For a subscriber with no other way to recover when its own reading fails. */
  readonly rechecksAlone?: boolean;
}

/** An id is short, and has no space in it. */
export type Publish = (id?: string) => void;

/**
 * Says only that something has changed, and subscribers read the rest from the database. Within a
 * process it is a call. Between processes it is `NOTIFY`, which can be lost, so no topic can be
 * opened without a way to check it again.
 */
export class PubSub {
  readonly #subscribers = new Map<string, Subscriber>();
  readonly #unsent = new Map<string, Set<string>>();

  /** The embedded database has one process, and so no channel. */
  constructor(
    private readonly channel: NotifyChannel | null,
    private readonly presence: Pick<ProcessPresence, "processId" | "on">,
    private readonly jobs: Jobs,
  ) {
    channel?.listen(presence.processId, (text) => {
      const [sender, topic = "", ...ids] = text.split(" ");
      if (sender !== presence.processId) this.#deliver(topic, ids);
    });
    // Whatever was published before the key was stored went to nobody.
    presence.on("listed", (keys) => {
      for (const [topic, { about }] of this.#subscribers) {
        const ids = keys.flatMap((key) =>
          key.startsWith(`${about}:`) ? key.slice(`${about}:`.length) : [],
        );
        if (ids.length > 0) this.#deliver(topic, ids);
      }
    });
  }

  topic(name: string, subscriber: Subscriber): Publish {
    if (this.#subscribers.has(name)) throw new Error(`There is already a topic named ${name}.`);
    this.#subscribers.set(name, subscriber);
    if (this.channel || subscriber.rechecksAlone)
      this.jobs.repeat(subscriber.recheckMs ?? TICK_MS, subscriber.recheck);
    return (id = "") => {
      this.#deliver(name, [id]);
      if (this.channel) this.#sendSoon(this.channel, name, id);
    };
  }

  #deliver(topic: string, ids: readonly string[]): void {
    const work = this.#subscribers.get(topic)?.hear(ids);
    if (work instanceof Promise) this.jobs.inBackground(work);
  }

  /** What is published in one turn of the event loop goes out together. */
  #sendSoon(channel: NotifyChannel, topic: string, id: string): void {
    if (this.#unsent.size === 0) this.jobs.inBackground(this.#flush(channel));
    this.#unsent.set(topic, (this.#unsent.get(topic) ?? new Set<string>()).add(id));
  }

  async #flush(channel: NotifyChannel): Promise<void> {
    await new Promise(setImmediate);
    const unsent = [...this.#unsent].map(([topic, ids]) => ({ topic, ids: [...ids] }));
    this.#unsent.clear();
    const { processId } = this.presence;
    for (const { topic, ids } of unsent) {
      const [heading, about] = [`${processId} ${topic}`, this.#subscribers.get(topic)?.about];
      for (const some of inGroupsOf(IDS_PER_MESSAGE, ids)) {
        const keys = some.map((id) => `${about}:${id.split(":")[0]}`);
        await (about
          ? channel.sendToConcerned(processId, heading, some, keys)
          : channel.sendToAll([heading, ...some].join(" ")));
      }
    }
  }
}

import type { Prisma } from "@/lib/server/platform/db/database";
import { coalesced, type Jobs } from "@/lib/server/platform/jobs";
import type { Publish, PubSub } from "@/lib/server/platform/pubsub";
import { type Pending, readPending } from "./pending";
import type { Notice } from "./protocol";

const RECHECK_MS = 30_000;

const CLOSED = {
  challenge: "challenge_closed",
  game_start: "game_end",
  rematch_offer: "rematch_closed",
  rematch_start: "rematch_closed",
} as const;

export interface Reader {
  readonly userId: string;
  readonly wants: readonly Pending["type"][];
  hear(notice: Notice): void;
}

/**
 * Tells players what waits for them. It compares what the database says is pending with what each
 * reader has been told, so a new reader hears it all and a missed update is made good.
 */
export class Inbox {
  /** Says that what waits for a user has changed. */
  readonly announce: Publish;
  /** By user, each reader with what they have been told. */
  readonly #readers = new Map<string, Map<Reader, Map<string, Pending>>>();
  readonly #stale = new Set<string>();
  readonly #tellSoon = coalesced(() => this.#tellStale());

  constructor(
    private readonly prisma: Prisma,
    private readonly jobs: Jobs,
    pubsub: PubSub,
  ) {
    this.announce = pubsub.topic("notice", {
      hear: (userIds) => this.#refreshListening(userIds),
      recheck: () => this.#refresh([...this.#readers.keys()]),
      recheckMs: RECHECK_MS,
      rechecksAlone: true,
    });
  }

  /** Gives the function that removes the reader. */
  add(reader: Reader): () => void {
    const { userId } = reader;
    const own = this.#readers.get(userId) ?? new Map();
    this.#readers.set(userId, own.set(reader, new Map()));
    this.#refreshListening([userId]);
    return () => {
      if (own.delete(reader) && own.size === 0) this.#readers.delete(userId);
    };
  }

  #refreshListening(userIds: readonly string[]): void {
    const listening = userIds.filter((userId) => this.#readers.has(userId));
    if (listening.length > 0) this.jobs.inBackground(this.#refresh(listening));
  }

  #refresh(userIds: readonly string[]): Promise<unknown> {
    for (const userId of userIds) this.#stale.add(userId);
    return this.#tellSoon();
  }

  async #tellStale(): Promise<void> {
    const userIds = [...this.#stale];
    this.#stale.clear();
    if (userIds.length === 0) return;
    for (const [userId, pending] of await readPending(this.prisma, userIds)) {
      const own = this.#readers.get(userId);
      for (const [reader, told] of own ?? []) own?.set(reader, tell(reader, told, pending));
    }
  }
}

/** What has closed is told before what has opened. Gives what the reader now knows. */
function tell(
  reader: Reader,
  told: ReadonlyMap<string, Pending>,
  pending: readonly Pending[],
): Map<string, Pending> {
  const wanted = pending.filter(({ type }) => reader.wants.includes(type));
  const current = new Map(wanted.map((each) => [`${each.type} ${each.gameId}`, each]));
  for (const [key, { type, gameId }] of told) {
    if (!current.has(key)) reader.hear({ type: CLOSED[type], gameId });
  }
  for (const [key, each] of current) if (!told.has(key)) reader.hear(each);
  return current;
}

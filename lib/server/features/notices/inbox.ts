import type { Prisma } from "@/lib/server/platform/db/database";
import { coalesced, type Jobs } from "@/lib/server/platform/jobs";
import type { Clock } from "@/lib/server/platform/play-clock";
import type { Publish, PubSub } from "@/lib/server/platform/pubsub";
import { type OpenSeat, readOpenSeats } from "./open-seats";

const RECHECK_MS = 30_000;

export interface Reader {
  readonly userId: string;
  /** Whether a shot in this game could change what the reader is to show. */
  followsShotsIn?(gameId: string): boolean;
  tell(seats: readonly OpenSeat[]): void;
}

/** Tells readers all that waits for their players, so a new one hears it all and a missed update is made good. */
export class Inbox {
  readonly #publish: Publish;
  readonly #readers = new Map<string, Set<Reader>>();
  readonly #stale = new Set<string>();
  readonly #tellSoon = coalesced(() => this.#tellStale());

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly jobs: Jobs,
    pubsub: PubSub,
  ) {
    this.#publish = pubsub.topic("notice", {
      about: "user",
      hear: (changes) => this.#hear(changes),
      recheck: () => this.refresh([...this.#readers.keys()]),
      recheckMs: RECHECK_MS,
      rechecksAlone: true,
    });
  }

  /** Says that what waits for a user has changed. With `shotIn`, only whose turn it is in that game. */
  announce(userId: string, shotIn?: string): void {
    this.#publish(shotIn ? `${userId}:${shotIn}` : userId);
  }

  /** Gives the function that removes the reader. */
  add(reader: Reader): () => void {
    const { userId } = reader;
    const own = this.#readers.get(userId) ?? new Set();
    this.#readers.set(userId, own.add(reader));
    this.#hear([userId]);
    return () => {
      if (own.delete(reader) && own.size === 0) this.#readers.delete(userId);
    };
  }

  refresh(userIds: readonly string[]): Promise<unknown> {
    for (const userId of userIds) this.#stale.add(userId);
    return this.#tellSoon();
  }

  /** Most shots are seen by players who are at their game, and cost no query. */
  #hear(changes: readonly string[]): void {
    const listening = changes.flatMap((change) => {
      const [userId = "", shotIn] = change.split(":");
      const own = [...(this.#readers.get(userId) ?? [])];
      return own.some((reader) => !shotIn || reader.followsShotsIn?.(shotIn)) ? userId : [];
    });
    if (listening.length > 0) this.jobs.inBackground(this.refresh(listening));
  }

  async #tellStale(): Promise<void> {
    const userIds = [...this.#stale];
    this.#stale.clear();
    if (userIds.length === 0) return;
    for (const [userId, seats] of await readOpenSeats(this.prisma, userIds, this.clock())) {
      for (const reader of this.#readers.get(userId) ?? []) reader.tell(seats);
    }
  }
}

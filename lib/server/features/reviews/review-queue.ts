import type { Review, ReviewProgress } from "@/lib/protocol/review";
import type { Jobs } from "@/lib/server/platform/jobs";
import type { Clock } from "@/lib/server/platform/play-clock";
import type { ReviewInput, ReviewTask } from "./review-worker";

/** Who a review is for, from the least urgent: nobody yet, a result card, or a reader. */
const URGENCIES = ["idle", "result", "reader"] as const;
export type Urgency = (typeof URGENCIES)[number];

/** For each urgency by itself, so that the less urgent can never fill the queue. */
const MOST_WAITING = 200;
/** A result card asks again every second or two, so after this long it has been closed. */
const RESULT_PATIENCE_MS = 15_000;

export interface ReviewOrder {
  /** Names what is reviewed, so that it is not done twice at once. */
  readonly key: string;
  readonly urgency: Urgency;
  /** Called when its turn comes, so that waiting takes no memory. */
  prepare(): Promise<ReviewInput>;
  keep(review: Review): Promise<unknown>;
}

interface Place extends Pick<ReviewTask, "progress" | "giveWay"> {
  readonly order: ReviewOrder;
  urgency: Urgency;
  askedAt: number;
  isRunning: boolean;
}

/** Shares a few threads among reviews. One that is under way gives way to a more urgent one. */
export class ReviewQueue {
  /** In order of arrival. */
  readonly #places = new Map<string, Place>();
  #stopped = false;

  constructor(
    private readonly make: (task: ReviewTask) => Promise<Review | null>,
    private readonly threads: number,
    private readonly clock: Clock,
    private readonly jobs: Pick<Jobs, "inBackground">,
  ) {}

  get length(): number {
    return this.#places.size;
  }

  urgencyOf(key: string): Urgency | undefined {
    return this.#places.get(key)?.urgency;
  }

  /** Takes a place, or makes an earlier one as urgent as this order. Null if the queue is full. */
  ask(order: ReviewOrder): ReviewProgress | null {
    const { key, urgency } = order;
    const known = this.#places.get(key);
    const peers = [...this.#places.values()].filter((place) => place.urgency === urgency);
    if (!known && peers.length >= MOST_WAITING) return null;

    const place = known ?? newPlace(order);
    if (URGENCIES.indexOf(urgency) > rankOf(place)) place.urgency = urgency;
    place.askedAt = this.clock();
    this.#places.set(key, place);
    this.#share();
    const ahead = Math.max(this.#inOrder().indexOf(place) - this.threads + 1, 0);
    return { progress: place.progress[0] ?? 0, ahead };
  }

  stop(): void {
    this.#stopped = true;
  }

  #inOrder(): Place[] {
    return [...this.#places.values()].sort(
      (a, b) => rankOf(b) - rankOf(a) || Number(b.isRunning) - Number(a.isRunning),
    );
  }

  /** Gives the threads to the first in line. */
  #share(): void {
    if (this.#stopped) return;
    for (const [key, { urgency, askedAt, isRunning }] of this.#places) {
      const isForgotten = urgency === "result" && this.clock() - askedAt > RESULT_PATIENCE_MS;
      if (isForgotten && !isRunning) this.#places.delete(key);
    }
    const line = this.#inOrder();
    let free = this.threads - line.filter((place) => place.isRunning).length;
    for (const [index, place] of line.entries()) {
      const isDue = index < this.threads;
      Atomics.store(place.giveWay, 0, Number(!isDue));
      if (isDue && !place.isRunning && free-- > 0) this.jobs.inBackground(this.#run(place));
    }
  }

  async #run(place: Place): Promise<void> {
    const { order, progress, giveWay } = place;
    let gaveWay = false;
    place.isRunning = true;
    try {
      const review = await this.make({ ...(await order.prepare()), progress, giveWay });
      if (review) await order.keep(review);
      gaveWay = review === null;
    } catch (error) {
      if (!this.#stopped) throw error;
    } finally {
      place.isRunning = false;
      progress.fill(0);
      if (!gaveWay) this.#places.delete(order.key);
      this.#share();
    }
  }
}

function rankOf({ urgency }: Place): number {
  return URGENCIES.indexOf(urgency);
}

function newPlace(order: ReviewOrder): Place {
  return {
    order,
    urgency: order.urgency,
    askedAt: 0,
    isRunning: false,
    progress: new Float32Array(new SharedArrayBuffer(Float32Array.BYTES_PER_ELEMENT)),
    giveWay: new Uint8Array(new SharedArrayBuffer(1)),
  };
}

/** A sweep runs this often even when nothing is known to be due, in case something was missed. */
export const LONGEST_REST_MS = 10 * 60_000;

/** Gives when it is next needed, in play time, or null if nothing waits for it. */
type Sweep = () => Promise<number | null>;

/**
 * Lets a sweep of the database be skipped until something falls due, so that an idle site does no
 * work. Another process's writes would go unseen, so on a shared database every sweep runs.
 */
export class Alarm {
  #at = 0;
  #sweptAt = 0;

  constructor(
    private readonly now: () => number,
    private readonly isShared: boolean,
  ) {}

  get msLeft(): number {
    return this.#at - this.now();
  }

  /** Call after storing something that the sweep must see to, by that time or at once. */
  ringBy(playTime = 0): void {
    this.#at = Math.min(this.#at, playTime);
  }

  async ifDue(sweep: Sweep): Promise<void> {
    if (!this.isShared && this.msLeft > 0 && this.now() - this.#sweptAt < LONGEST_REST_MS) return;
    this.#at = Number.POSITIVE_INFINITY;
    this.#sweptAt = this.now();
    try {
      this.ringBy((await sweep()) ?? Number.POSITIVE_INFINITY);
    } catch (error) {
      this.ringBy();
      throw error;
    }
  }
}

/** A statement that begins with this is one that a shot waits for. */
export const URGENT_MARK = "/* urgent */";

/** Otherwise a site that is flat out could begin no game. */
const MOST_URGENT_IN_A_ROW = 4;

/** Gives the one connection to one user at a time: the urgent first, and otherwise in order of arrival. */
export class Turnstile {
  readonly #urgent: (() => void)[] = [];
  readonly #others: (() => void)[] = [];
  #isTaken = false;
  #urgentInARow = 0;

  /** Call `leave` afterwards. */
  enter(isUrgent: boolean): Promise<void> {
    return new Promise((admit) => {
      (isUrgent ? this.#urgent : this.#others).push(admit);
      if (!this.#isTaken) this.leave();
    });
  }

  leave(): void {
    this.#isTaken = true;
    // What has been asked for meanwhile must be heard before the next is chosen.
    setImmediate(() => {
      const isOthersTurn = this.#urgentInARow >= MOST_URGENT_IN_A_ROW && this.#others.length > 0;
      const urgent = isOthersTurn ? undefined : this.#urgent.shift();
      this.#urgentInARow = urgent ? this.#urgentInARow + 1 : 0;
      const next = urgent ?? this.#others.shift();
      this.#isTaken = next !== undefined;
      next?.();
    });
  }

  async pass<T>(isUrgent: boolean, work: () => Promise<T>): Promise<T> {
    await this.enter(isUrgent);
    return work().finally(() => this.leave());
  }
}

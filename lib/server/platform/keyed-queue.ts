/** Runs work in order of arrival, one piece at a time for each key. */
export class KeyedQueue {
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = (this.#lastInLine.get(key) ?? Promise.resolve()).then(work);
    const leaveLine = (): void => {
      if (this.#lastInLine.get(key) === done) this.#lastInLine.delete(key);
    };
    const done = result.then(leaveLine, leaveLine);
    this.#lastInLine.set(key, done);
    return result;
  }

  async idle(): Promise<void> {
    while (this.#lastInLine.size > 0) await Promise.all(this.#lastInLine.values());
  }
}

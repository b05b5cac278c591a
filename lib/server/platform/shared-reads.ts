import { setTimeout as pause } from "node:timers/promises";

/** After each read the database is left to others for this many times as long as it took. */
const REST_FOR_EACH_MS = 4;

/**
 * For an answer that is dear to work out and that a whole room asks for. Reads go one at a time,
 * and all who are waiting for the same key share the next, so no answer is older than its question.
 */
export class SharedReads<Answer> {
  readonly #waiting = new Map<string, Promise<Answer>>();
  #lastInLine: Promise<unknown> = Promise.resolve();

  constructor(private readonly read: (key: string) => Promise<Answer>) {}

  get(key: string): Promise<Answer> {
    const known = this.#waiting.get(key);
    if (known) return known;
    let startedAt = 0;
    const answer = this.#lastInLine.then(() => {
      this.#waiting.delete(key);
      startedAt = performance.now();
      return this.read(key);
    });
    const rest = (): Promise<void> => pause(REST_FOR_EACH_MS * (performance.now() - startedAt));
    this.#lastInLine = answer.then(rest, rest);
    this.#waiting.set(key, answer);
    return answer;
  }
}

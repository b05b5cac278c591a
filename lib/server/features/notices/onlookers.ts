import type { PresenceSource } from "@/lib/server/platform/process-presence";

/** Who has which game in front of them, in any process. A tab in the background is not looking. */
export class Onlookers implements PresenceSource<readonly string[]> {
  readonly #here = new Map<string, number>();
  #elsewhere: ReadonlySet<string> = new Set();

  /** Gives the function that notes that they have looked away. */
  add(userId: string, gameId: string): () => void {
    const key = `${userId} ${gameId}`;
    this.#here.set(key, (this.#here.get(key) ?? 0) + 1);
    return () => {
      const others = (this.#here.get(key) ?? 1) - 1;
      if (others > 0) this.#here.set(key, others);
      else this.#here.delete(key);
    };
  }

  has(userId: string, gameId: string): boolean {
    const key = `${userId} ${gameId}`;
    return this.#here.has(key) || this.#elsewhere.has(key);
  }

  report(): readonly string[] {
    return [...this.#here.keys()];
  }

  hearOf(others: readonly (readonly string[])[]): void {
    this.#elsewhere = new Set(others.flat());
  }
}

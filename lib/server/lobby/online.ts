/** Who has a connection open. A signed-in user counts once, however many tabs they have. */
export class Online {
  readonly #connections = new Map<string, number>();
  #visitors = 0;

  get count(): number {
    return this.#connections.size + this.#visitors;
  }

  has(userId: string): boolean {
    return this.#connections.has(userId);
  }

  countOthers(userId: string): number {
    return this.count - Number(this.has(userId));
  }

  /** Notes a connection, and gives the function that notes its end. */
  arrive(userId: string | undefined): () => void {
    this.#add(userId, 1);
    return () => this.#add(userId, -1);
  }

  #add(userId: string | undefined, change: number): void {
    if (userId === undefined) {
      this.#visitors += change;
      return;
    }
    const open = (this.#connections.get(userId) ?? 0) + change;
    if (open > 0) this.#connections.set(userId, open);
    else this.#connections.delete(userId);
  }
}

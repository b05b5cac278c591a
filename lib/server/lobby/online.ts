import { isBot } from "@/lib/rules";
import type { User } from "../auth/user";

/** Who has a socket or a stream open. A user counts once, however many they have. */
export class Online {
  readonly #connections = new Map<string, { readonly user: User; readonly open: number }>();
  #visitors = 0;

  get people(): number {
    return this.#connections.size - this.bots().length + this.#visitors;
  }

  /** In order of arrival. */
  bots(): User[] {
    return [...this.#connections.values()].map(({ user }) => user).filter(isBot);
  }

  has(userId: string): boolean {
    return this.#connections.has(userId);
  }

  /** Those whom Quick Play could pair with this user. */
  countOthers(user: User): number {
    return (isBot(user) ? this.bots().length : this.people) - Number(this.has(user.id));
  }

  /** Notes a connection, and gives the function that notes its end. */
  arrive(user: User | undefined): () => void {
    this.#add(user, 1);
    return () => this.#add(user, -1);
  }

  #add(user: User | undefined, change: number): void {
    if (!user) {
      this.#visitors += change;
      return;
    }
    const open = (this.#connections.get(user.id)?.open ?? 0) + change;
    if (open > 0) this.#connections.set(user.id, { user, open });
    else this.#connections.delete(user.id);
  }
}

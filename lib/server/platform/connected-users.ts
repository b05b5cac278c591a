import { isBot } from "@/lib/protocol/players";
import type { User } from "./users";

export interface OnlineReport {
  readonly users: readonly User[];
  readonly visitors: number;
}

/** Who has a socket or a stream open. A user counts once, however many they have. */
export class ConnectedUsers {
  readonly #connections = new Map<string, { readonly user: User; readonly open: number }>();
  #visitors = 0;
  #elsewhere = { users: new Map<string, User>(), visitors: 0 };

  get people(): number {
    const signedIn = this.#users().filter((user) => !isBot(user));
    return signedIn.length + this.#visitors + this.#elsewhere.visitors;
  }

  bots(): User[] {
    return this.#users().filter(isBot);
  }

  has(userId: string): boolean {
    return this.#connections.has(userId) || this.#elsewhere.users.has(userId);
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

  /** For other processes. */
  report(): OnlineReport {
    return {
      users: [...this.#connections.values()].map(({ user }) => user),
      visitors: this.#visitors,
    };
  }

  hearOf(others: readonly OnlineReport[]): void {
    this.#elsewhere = {
      users: new Map(others.flatMap(({ users }) => users).map((user) => [user.id, user])),
      visitors: others.reduce((sum, { visitors }) => sum + visitors, 0),
    };
  }

  #users(): User[] {
    const elsewhere = [...this.#elsewhere.users.values()].filter(
      ({ id }) => !this.#connections.has(id),
    );
    return [...this.report().users, ...elsewhere];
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

import { isBot } from "@/lib/protocol/players";
import type { ProcessPresence } from "./process-presence";
import type { User } from "./users";

/** Someone who is connected to two processes is counted by both. */
interface Headcount {
  readonly people: number;
  readonly bots: number;
}

export const onlineKeyOf = (userId: string): string => `user:${userId}`;

/** Who has a socket or a stream open, in any process. */
export class ConnectedUsers {
  readonly #bots = new Map<string, User>();
  #people = 0;

  constructor(private readonly presence: ProcessPresence) {
    presence.keepReading(() => ["headcount"]);
  }

  get people(): number {
    return this.#count("people");
  }

  async bots(): Promise<User[]> {
    await this.presence.read(["bots"]);
    const elsewhere = this.presence.liveElsewhere<User[]>("bots").flat();
    return [
      ...new Map([...elsewhere, ...this.#bots.values()].map((bot) => [bot.id, bot])).values(),
    ];
  }

  isHere(userId: string): boolean {
    return this.presence.isHeldHere(onlineKeyOf(userId));
  }

  /** For a user whose key has just been read. */
  has(userId: string): boolean {
    return this.isHere(userId) || this.presence.liveElsewhere(onlineKeyOf(userId)).length > 0;
  }

  /** The ids of those who are online. */
  async among(users: readonly { readonly id: string }[]): Promise<Set<string>> {
    const ids = users.map(({ id }) => id);
    await this.presence.read(ids.map(onlineKeyOf));
    return new Set(ids.filter((id) => this.has(id)));
  }

  /** Those whom Quick play could pair with this user. */
  countOthers(user: User): number {
    return this.#count(isBot(user) ? "bots" : "people") - Number(this.isHere(user.id));
  }

  /** Notes a connection, and gives the function that notes its end. */
  arrive(user: User | undefined): () => void {
    if (!user || !this.isHere(user.id)) this.#tally(user, 1);
    const letGo = user && this.presence.hold(onlineKeyOf(user.id));
    return () => {
      letGo?.();
      if (!user || !this.isHere(user.id)) this.#tally(user, -1);
    };
  }

  #tally(user: User | undefined, change: 1 | -1): void {
    if (user && isBot(user)) {
      if (change > 0) this.#bots.set(user.id, user);
      else this.#bots.delete(user.id);
      if (this.presence.isShared) this.presence.put("bots", [...this.#bots.values()]);
    } else {
      this.#people += change;
    }
    this.presence.put("headcount", this.#headcount);
  }

  get #headcount(): Headcount {
    return { people: this.#people, bots: this.#bots.size };
  }

  #count(kind: keyof Headcount): number {
    return [this.#headcount, ...this.presence.liveElsewhere<Headcount>("headcount")].reduce(
      (sum, each) => sum + each[kind],
      0,
    );
  }
}

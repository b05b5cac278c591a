import { randomInt } from "node:crypto";
import { hash, verify } from "@node-rs/argon2";
import { LEVELS } from "@/lib/rules";
import { isUniqueViolation, type Prisma } from "../db/database";
import type { GameService } from "../games/game-service";
import { Refused } from "../refused";
import { looksLikeId, newRowId, newSecret } from "../site/ids";
import type { Clock } from "../site/play-clock";
import type { Credentials } from "./credentials";
import { computerUser, handleKeyOf, USER_FIELDS, type User } from "./user";

const FEWEST_GUEST_DIGITS = 4;

export class Accounts {
  /** Checked when a name has no password, so that a wrong name takes as long as a wrong password. */
  #decoyHash: Promise<string> | undefined;

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly credentials: Credentials,
    private readonly games: GameService,
  ) {}

  async ensureComputers(): Promise<void> {
    const data = LEVELS.map((level) => this.#row(computerUser(level)));
    await this.prisma.user.createMany({ data, skipDuplicates: true });
  }

  async createGuest(displayName?: string): Promise<User> {
    // Numbers start short, and grow only as the short ones run out.
    for (let digits = FEWEST_GUEST_DIGITS; ; digits++) {
      const number = randomInt(10 ** (digits - 1), 10 ** digits);
      const name = displayName ?? `Guest ${number}`;
      const user: User = { id: newRowId(), kind: "guest", name, handle: `guest-${number}` };
      const data = [this.#row(user)];
      const { count } = await this.prisma.user.createMany({ data, skipDuplicates: true });
      if (count === 1) return user;
    }
  }

  /** A guest's own row becomes the account, which is how they keep their games. */
  async signUp(name: string, password: string, current: User | null): Promise<User> {
    const passwordHash = await hash(password);
    try {
      if (current?.kind === "guest") return await this.#promote(current, name, passwordHash);
      const user: User = { id: newRowId(), kind: "account", name, handle: name };
      await this.prisma.user.create({ data: { ...this.#row(user), passwordHash } });
      return user;
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      throw new Refused("name_taken", "That name is taken.", { field: "name" });
    }
  }

  async checkPassword(name: string, password: string): Promise<User | null> {
    const handleKey = handleKeyOf(name);
    const select = { ...USER_FIELDS, passwordHash: true };
    const row = looksLikeId(handleKey)
      ? await this.prisma.user.findUnique({ where: { handleKey }, select })
      : null;
    this.#decoyHash ??= hash(newSecret());
    const matches = await verify(row?.passwordHash ?? (await this.#decoyHash), password);
    if (!row || !matches) return null;
    return { id: row.id, kind: row.kind, name: row.name, handle: row.handle };
  }

  async #promote(guest: User, name: string, passwordHash: string): Promise<User> {
    const account = { kind: "account", name, handle: name } as const;
    const revoked = await this.prisma.$transaction(async (queries) => {
      const { count } = await queries.user.updateMany({
        where: { id: guest.id, kind: "guest" },
        data: { ...account, handleKey: handleKeyOf(name), passwordHash },
      });
      if (count === 0) throw new Refused("guests_only", "This guest has already signed up.");
      // A guest's private links must not open the account.
      return this.credentials.deleteAllOf(queries, guest.id);
    });
    this.credentials.announceRevoked(revoked);
    await this.games.noticeChangeTo(guest.id);
    return { ...account, id: guest.id };
  }

  #row(user: User): User & { handleKey: string; createdAt: Date } {
    return { ...user, handleKey: handleKeyOf(user.handle), createdAt: new Date(this.clock()) };
  }
}

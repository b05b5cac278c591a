import { randomInt } from "node:crypto";
import { EventEmitter } from "node:events";
import { hash } from "@node-rs/argon2";
import { NAME_LENGTH } from "@/lib/protocol/account-limits";
import { accountName } from "@/lib/protocol/accounts";
import { LEVELS } from "@/lib/rules";
import { isUniqueViolation, type Prisma, type Queries } from "../db/database";
import type { GameService } from "../games/game-service";
import { reviseGamesOf } from "../games/revision";
import { Refused } from "../refused";
import { newRecoveryCode, newRowId } from "../site/ids";
import type { Clock } from "../site/play-clock";
import type { Credentials } from "./credentials";
import { holdUsers } from "./hold-users";
import { recoveryHashOf } from "./passwords";
import { computerUser, handleKeyOf, USER_FIELDS, type User, userRow } from "./user";

const FEWEST_GUEST_DIGITS = 4;

export interface SignUp {
  readonly user: User;
  readonly recoveryCode: string;
}

/** Makes users, and turns guests into accounts. */
export class Accounts extends EventEmitter<{ gainedGames: [userId: string] }> {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly credentials: Credentials,
    private readonly games: GameService,
  ) {
    super();
  }

  async ensureComputers(): Promise<void> {
    const data = LEVELS.map((level) => userRow(computerUser(level), this.clock));
    await this.prisma.user.createMany({ data, skipDuplicates: true });
  }

  async createGuest(displayName?: string, kind: "guest" | "guest_bot" = "guest"): Promise<User> {
    // Numbers start short, and grow only as the short ones run out.
    for (let digits = FEWEST_GUEST_DIGITS; ; digits++) {
      const number = randomInt(10 ** (digits - 1), 10 ** digits);
      const name = displayName ?? `Guest ${number}`;
      const user: User = { id: newRowId(), kind, name, handle: `guest-${number}` };
      if (await this.#insertIfFree(this.prisma, user)) return user;
    }
  }

  async renameGuest(guest: User, name: string): Promise<User> {
    await this.prisma.$transaction(async (queries) => {
      await queries.user.updateMany({ where: { id: guest.id, kind: guest.kind }, data: { name } });
      await reviseGamesOf(queries, guest.id);
    });
    await this.games.refreshWatched();
    return { ...guest, name };
  }

  /** A guest's own row becomes the account, which is how they keep their games. */
  async signUp(name: string, password: string, current: User | null): Promise<SignUp> {
    const guest = current?.kind === "guest" ? current : null;
    const user: User = { id: guest?.id ?? newRowId(), kind: "account", name, handle: name };
    const recoveryCode = newRecoveryCode();
    const secrets = {
      passwordHash: await hash(password),
      recoveryHash: recoveryHashOf(recoveryCode),
    };
    await refuseTakenName(async () => {
      if (guest) await this.#promote(user, secrets);
      else await this.prisma.user.create({ data: { ...userRow(user, this.clock), ...secrets } });
    });
    return { user, recoveryCode };
  }

  /** The account that an outside one signs in as. It is made on first use, under a free name. */
  async forExternal(issuer: string, subject: string, wantedName: string): Promise<User> {
    const known = await this.prisma.externalAccount.findUnique({
      where: { issuer_subject: { issuer, subject } },
      select: { user: { select: USER_FIELDS } },
    });
    if (known) return known.user;
    const plain = wantedName
      .normalize("NFKD")
      .replace(/[^\w-]/g, "")
      .slice(0, NAME_LENGTH.max - 5);
    const stem = accountName.safeParse(plain).data ?? "player";
    return this.prisma.$transaction(async (queries) => {
      for (let name = stem; ; name = `${stem}${randomInt(10, 100_000)}`) {
        const user: User = { id: newRowId(), kind: "account", name, handle: name };
        if (!(await this.#insertIfFree(queries, user))) continue;
        await queries.externalAccount.create({ data: { issuer, subject, userId: user.id } });
        return user;
      }
    });
  }

  /** Moves a guest's games to an account or to another guest, all but those the two played against each other. */
  async absorb(guest: User, account: User): Promise<void> {
    const notShared = { seats: { none: { userId: account.id } } };
    await this.credentials.revokeAllWith(guest.id, null, async (queries) => {
      await holdUsers(queries, [account.id]);
      await reviseGamesOf(queries, guest.id);
      const moved = { where: { userId: guest.id, game: notShared }, data: { userId: account.id } };
      await queries.chatMessage.updateMany(moved);
      await queries.seat.updateMany({
        where: { opponentId: guest.id, game: { seats: { some: moved.where } } },
        data: { opponentId: account.id },
      });
      await queries.seat.updateMany(moved);
      await queries.game.updateMany({
        where: { invitedId: guest.id, phase: "waiting", ...notShared },
        data: { invitedId: account.id, revision: { increment: 1 } },
      });
    });
    await this.prisma.queuePlace.deleteMany({ where: { userId: guest.id } });
    this.emit("gainedGames", account.id);
    await this.games.refreshWatched();
  }

  async #promote({ id, kind, name, handle }: User, secrets: object): Promise<void> {
    // A guest's private links must not open the account.
    await this.credentials.revokeAllWith(id, null, async (queries) => {
      const { count } = await queries.user.updateMany({
        where: { id, kind: "guest" },
        data: { kind, name, handle, handleKey: handleKeyOf(handle), ...secrets },
      });
      if (count === 0) throw new Refused("guests_only", "This guest has already signed up.");
      await reviseGamesOf(queries, id);
    });
    await this.games.refreshWatched();
  }

  async #insertIfFree(queries: Queries, user: User): Promise<boolean> {
    const data = userRow(user, this.clock);
    return (await queries.user.createMany({ data, skipDuplicates: true })).count === 1;
  }
}

export async function refuseTakenName(write: () => Promise<unknown>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new Refused("name_taken", "That name is taken.", { field: "name" });
  }
}

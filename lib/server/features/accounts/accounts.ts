import { randomInt } from "node:crypto";
import { NAME_LENGTH } from "@/lib/protocol/name-lengths";
import { accountName } from "@/lib/protocol/names";
import type { UserGames } from "@/lib/server/games/user-games";
import { Batcher } from "@/lib/server/platform/db/batcher";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import { hashOf, newRecoveryCode, newRowId } from "@/lib/server/platform/ids";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import type { UserHook } from "@/lib/server/platform/user-hooks";
import {
  handleKeyOf,
  isNameHeld,
  refuseTakenName,
  requireNameUnheld,
  USER_FIELDS,
  type User,
  userRow,
} from "@/lib/server/platform/users";
import type { Credentials } from "@/lib/server/transport/credentials";
import { english } from "@/lib/words/english";
import { guestNumberOf } from "@/lib/words/names";
import { hashPassword, recoveryHashOf } from "./passwords";

const FEWEST_GUEST_DIGITS = 4;

export interface SignUp {
  readonly user: User;
  readonly recoveryCode: string;
}

/** Part of the transaction that makes an account. It refuses one that the site does not let in. */
export type Admit = (queries: Queries, userId: string) => Promise<unknown>;

/** Makes users, and turns guests into accounts. */
export class Accounts {
  readonly #newGuests = new Batcher((rows: readonly UserRow[]) => insertIfFree(this.prisma, rows));

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly credentials: Credentials,

    private readonly userGames: UserGames,
    private readonly hooks: readonly UserHook[],
  ) {}

  async createGuest(displayName?: string, kind: "guest" | "guest_bot" = "guest"): Promise<User> {
    if (displayName) await requireNameUnheld(this.prisma, displayName);
    // A page suggests a numbered name. If that number has been taken since, the name changes too.
    const suggested = displayName && guestNumberOf({ kind, name: displayName, handle: "" });
    let number =
      suggested && /^[1-9]\d{3,8}$/.test(suggested) ? suggested : guestNumber(FEWEST_GUEST_DIGITS);
    // Numbers start short, and grow only as the short ones run out.
    for (let digits = FEWEST_GUEST_DIGITS + 1; ; digits++) {
      const name = (!suggested && displayName) || `Guest ${number}`;
      const user: User = { id: newRowId(), kind, name, handle: `guest-${number}`, flag: null };
      if (await this.#newGuests.add(userRow(user, this.clock))) return user;
      number = guestNumber(digits);
    }
  }

  /** For a visitor to accept or change. Nothing is stored or reserved. */
  async suggestGuestName(): Promise<string> {
    for (let digits = FEWEST_GUEST_DIGITS; ; digits++) {
      const name = `Guest ${guestNumber(digits)}`;
      if ((await this.prisma.user.count({ where: { handleKey: handleKeyOf(name) } })) === 0)
        return name;
    }
  }

  /** For a guest or a child, whose name is not their address. */
  async rename(guest: User, name: string): Promise<User> {
    await requireNameUnheld(this.prisma, name);
    await this.prisma.$transaction(async (queries) => {
      await queries.user.updateMany({ where: { id: guest.id, kind: guest.kind }, data: { name } });
      await this.userGames.revise(queries, guest.id);
    });
    await this.userGames.showChangeOf(guest.id);
    return { ...guest, name };
  }

  async chooseFlag(user: User, flag: number): Promise<void> {
    await this.prisma.$transaction(async (queries) => {
      await queries.user.updateMany({ where: { id: user.id, kind: user.kind }, data: { flag } });
      await this.userGames.revise(queries, user.id);
    });
    await this.userGames.showChangeOf(user.id);
  }

  /** A guest's own row becomes the account, which is how they keep their games. */
  async signUp(
    name: string,
    password: string,
    current: User | null,
    admit: Admit,
  ): Promise<SignUp> {
    await requireNameUnheld(this.prisma, name);
    const guest = current?.kind === "guest" ? current : null;
    const user: User = {
      id: guest?.id ?? newRowId(),
      kind: "account",
      name,
      handle: name,
      flag: guest?.flag ?? null,
    };
    const recoveryCode = newRecoveryCode();
    const secrets = {
      passwordHash: await hashPassword(password),
      recoveryHash: recoveryHashOf(recoveryCode),
    };
    await refuseTakenName(() => {
      if (guest) return this.#promote(guest, name, secrets, (queries) => admit(queries, user.id));
      return this.prisma.$transaction(async (queries) => {
        await queries.user.create({ data: { ...userRow(user, this.clock), ...secrets } });
        await admit(queries, user.id);
      });
    });
    return { user, recoveryCode };
  }

  /** Makes a sheltered player an account with no password yet, and gives the code that sets one. */
  async release(
    child: User,
    name: string,
    within: (queries: Queries) => Promise<unknown>,
  ): Promise<string> {
    await requireNameUnheld(this.prisma, name);
    const code = newRecoveryCode();
    await refuseTakenName(() =>
      this.#promote(child, name, { recoveryHash: recoveryHashOf(code) }, within),
    );
    return code;
  }

  /**
   * The account that an outside one signs in as. It is made on first use, under a free name. One
   * that has a guest behind it stays as private as the guest was.
   */
  async forExternal(
    issuer: string,
    subject: string,
    wantedName: string,
    guestId: string | undefined,
    admit: Admit,
  ): Promise<User> {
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
      const guest = guestId ? await queries.user.findUnique({ where: { id: guestId } }) : null;
      const bans = await queries.externalAccount.deleteMany({
        where: { issuer, subject: hashOf(subject), user: { kind: "deleted" } },
      });
      const banReason = bans.count > 0 ? english("admin.bannedBefore") : null;
      for (let name = stem; ; name = `${stem}${randomInt(10, 100_000)}`) {
        const user: User = { id: newRowId(), kind: "account", name, handle: name, flag: null };
        const row = { ...userRow(user, this.clock, guest?.reach), banReason };
        if ((await isNameHeld(queries, name)) || !(await insertIfFree(queries, [row]))[0]) continue;
        await queries.externalAccount.create({ data: { issuer, subject, userId: user.id } });
        await admit(queries, user.id);
        return user;
      }
    });
  }

  /** Moves a guest's games to an account or to another guest, all but those the two played against each other. */
  async absorb(guest: User, account: User): Promise<void> {
    const merge = async (queries: Queries): Promise<void> => {
      await this.userGames.revise(queries, guest.id);
      for (const hook of this.hooks) await hook.merge?.(queries, guest.id, account.id);
      await this.userGames.transfer(queries, guest.id, account.id);
    };
    await this.credentials.revokeAllWith(guest.id, null, merge, [account.id]);
    for (const hook of this.hooks) await hook.merged?.(guest.id, account.id);
    for (const { id } of [guest, account]) await this.userGames.showChangeOf(id);
  }

  async #promote(
    { id, kind }: User,
    name: string,
    secrets: object,
    within: (queries: Queries) => Promise<unknown>,
  ): Promise<void> {
    // A guest's private links, or a child's card, must not open the account.
    await this.credentials.revokeAllWith(id, null, async (queries) => {
      await within(queries);
      // First, since a new handle locks the user against a friend who is joining their game.
      await this.userGames.revise(queries, id);
      const { count } = await queries.user.updateMany({
        where: { id, kind },
        data: { kind: "account", name, handle: name, handleKey: handleKeyOf(name), ...secrets },
      });
      if (count === 0) throw refused("guests_only", { why: "signed_up" });
    });
    await this.userGames.showChangeOf(id);
  }
}

type UserRow = ReturnType<typeof userRow> & { readonly banReason?: string | null };

/** Of each, whether its handle was free. */
async function insertIfFree(queries: Queries, rows: readonly UserRow[]): Promise<boolean[]> {
  const columns = sql`id, kind, name, handle, "handleKey", reach, "banReason", "createdAt"`;
  const stored = await queries.$queryRaw<{ id: string }[]>`
    INSERT INTO "User" (${columns})
    SELECT ${columns} FROM jsonb_populate_recordset(NULL::"User", ${JSON.stringify(rows)}::text::jsonb)
    ORDER BY "handleKey" ON CONFLICT DO NOTHING RETURNING id`;
  return rows.map((row) => stored.some(({ id }) => id === row.id));
}

function guestNumber(digits: number): string {
  return `${randomInt(10 ** (digits - 1), 10 ** digits)}`;
}

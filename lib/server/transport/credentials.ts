import { EventEmitter } from "node:events";
import { DAY_MS } from "@/lib/protocol/days";
import { Batcher, batchedLookup } from "@/lib/server/platform/db/batcher";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import { type Sql, sql, URGENT } from "@/lib/server/platform/db/database";
import type { CredentialKind } from "@/lib/server/platform/db/generated/enums";
import { inSteps } from "@/lib/server/platform/db/in-steps";
import { codeAtEndOf, hashOf, newCardCode, newRowId, newSecret } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import type { Publish, PubSub } from "@/lib/server/platform/pubsub";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { claimsIn } from "./cookies";

const RECHECK_MS = 5_000;
const LINK_LIFETIME_MS = DAY_MS;

const WITH_USERS = sql`
  FROM "Credential" AS credential JOIN "User" AS holder ON holder.id = credential."userId"
  LEFT JOIN "User" AS owner ON owner.id = holder."ownerId"`;
const BAN_REASON = sql`coalesce(holder."banReason", owner."banReason")`;

/** Who sent a request, and how they proved it. */
export interface Caller {
  readonly user: User;
  readonly credentialId: string;
  readonly via: CredentialKind;
  readonly isAdmin: boolean;
  /** Null until they have picked one. */
  readonly language: string | null;
  /** Why they, or a bot's owner, are banned. */
  readonly banReason: string | null;
  /** The name that an admin took from them, until they have been told. */
  readonly renamedFrom: string | null;
}

interface CallerRow extends Caller {
  readonly secretHash: string | null;
  readonly expiresAt: number | null;
}

interface NewCredential {
  readonly kind: CredentialKind;
  readonly userId: string;
  readonly secretHash?: string;
  readonly label?: string;
  readonly expiresAt?: Date;
}

interface CredentialRow extends NewCredential {
  readonly id: string;
  readonly createdAt: Date;
}

/** False for a user who has been deleted. The lock keeps a deletion from passing by unseen. */
async function insertCredentials(
  queries: Queries,
  rows: readonly CredentialRow[],
): Promise<boolean[]> {
  const stored = await queries.$queryRaw<{ id: string }[]>`
    INSERT INTO "Credential" SELECT * FROM jsonb_populate_recordset(NULL::"Credential", ${JSON.stringify(rows)}::text::jsonb)
    WHERE "userId" = ANY (ARRAY (
      SELECT id FROM "User" WHERE id = ANY (${rows.map((row) => row.userId)}::text[]) AND kind <> 'deleted'
      ORDER BY id FOR NO KEY UPDATE))
    RETURNING id`;
  return rows.map((row) => stored.some(({ id }) => id === row.id));
}

/** Every way to be signed in is a row, so each can be ended. Secrets are stored only as hashes. */
export class Credentials {
  /** Its events are named by credential id. */
  readonly #revocations = new EventEmitter().setMaxListeners(0);

  readonly #publishRevoked: Publish;
  /** A program sends its token with every shot. */
  readonly #bySecretHash = batchedLookup(
    (row: CallerRow) => row.secretHash,
    (hashes) => this.#read(sql`"secretHash" = ANY (${hashes}::text[])`),
  );
  readonly #byId = batchedLookup(
    (row: CallerRow) => row.credentialId,
    (ids) => this.#read(sql`credential.id = ANY (${ids}::text[])`),
  );
  readonly #newRows = new Batcher((rows: readonly CredentialRow[]) =>
    insertCredentials(this.prisma, rows),
  );

  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    readonly cookieSecret: string,
    pubsub: PubSub,
  ) {
    this.#publishRevoked = pubsub.topic("credential", {
      hear: (ids) => ids.map((id) => this.#revocations.emit(id)),
      recheck: () => this.#checkConnected(),
      recheckMs: RECHECK_MS,
    });
  }

  /** For open sockets and streams. Gives the function that stops listening. */
  whenRevoked(id: string, listener: () => void): () => void {
    this.#revocations.once(id, listener);
    return () => this.#revocations.off(id, listener);
  }

  /** Ends a user's sockets and streams in every process. Their credentials stay. */
  async disconnect(userId: string): Promise<void> {
    for (const { id } of await this.prisma.credential.findMany({
      where: { userId },
      select: { id: true },
    })) {
      this.#publishRevoked(id);
    }
  }

  /** Ends the connections whose credentials were revoked or banned through another process. */
  async #checkConnected(): Promise<void> {
    const ids = this.#revocations.eventNames().map(String);
    const gone = await this.prisma.$queryRaw<{ id: string }[]>`
      SELECT unnest(${ids}::text[]) AS id
      EXCEPT SELECT credential.id ${WITH_USERS} WHERE credential.id = ANY (${ids}::text[]) AND ${BAN_REASON} IS NULL`;
    for (const { id } of gone) this.#revocations.emit(id);
  }

  /** Gives the id that the browser's cookie will hold. */
  openSignIn(userId: string): Promise<string> {
    return this.#create({ kind: "cookie", userId });
  }

  async issueToken(userId: string, label?: string, queries?: Queries): Promise<string> {
    const token = newSecret();
    await this.#create({ kind: "token", userId, secretHash: hashOf(token), label }, queries);
    return token;
  }

  async issueLink(userId: string): Promise<string> {
    const secret = newSecret();
    const expiresAt = new Date(this.clock() + LINK_LIFETIME_MS);
    await this.#create({ kind: "link", userId, secretHash: hashOf(secret), expiresAt });
    return secret;
  }

  /** Gives each user's code. Any card that they had ends. */
  async issueCards(
    queries: Queries,
    userIds: readonly string[],
    issuerId: string,
  ): Promise<string[]> {
    const cards = userIds.map((userId) => ({ userId, code: newCardCode() }));
    const card = { kind: "card", issuerId, createdAt: new Date(this.clock()) } as const;
    await queries.credential.deleteMany({ where: { kind: "card", userId: { in: [...userIds] } } });
    await queries.credential.createMany({
      data: cards.map(({ userId, code }) => ({
        ...card,
        id: newRowId(),
        userId,
        secretHash: hashOf(code),
      })),
    });
    return cards.map(({ code }) => code);
  }

  /** With all that they have signed in. */
  async revokeCardsIssuedBy(issuerId: string): Promise<void> {
    for (const { userId } of await this.prisma.credential.findMany({ where: { issuerId } }))
      await this.revokeAllWith(userId, null);
  }

  /** A bad token is refused. A stale cookie is not the visitor's doing, so it counts as none. */
  async identify(token: string | undefined, cookies: string | undefined): Promise<Caller | null> {
    if (token === undefined) return this.byCookies(cookies);
    const caller = this.#admit("token", await this.#bySecretHash(hashOf(token)));
    if (!caller) throw refused("bad_credentials", { why: "token" });
    return caller;
  }

  async byCookies(cookieHeader: string | undefined): Promise<Caller | null> {
    const claims = await claimsIn(cookieHeader, this.cookieSecret);
    return claims?.sub ? this.bySignInId(claims.sub) : null;
  }

  async bySignInId(id: string): Promise<Caller | null> {
    return this.#admit("cookie", await this.#byId(id));
  }

  async byLink(secret: string): Promise<Caller | null> {
    return this.#admit("link", await this.#bySecretHash(hashOf(secret)));
  }

  async byCard(typed: string): Promise<Caller | null> {
    return this.#admit("card", await this.#bySecretHash(hashOf(codeAtEndOf(typed))));
  }

  async revoke(id: string): Promise<void> {
    await this.prisma.credential.deleteMany({ where: { id } });
    this.#publishRevoked(id);
  }

  /** Ends all of a user's credentials but the one kept, in one transaction with another change. */
  async revokeAllWith(
    userId: string,
    keptId: string | null,
    change?: (queries: Queries) => Promise<unknown>,
    alsoLocked: readonly string[] = [],
  ): Promise<void> {
    const rows = await this.prisma.$transaction(async (queries) => {
      await lockUsers(queries, [userId, ...alsoLocked]);
      await change?.(queries);
      return queries.$queryRaw<{ id: string }[]>`
        DELETE FROM "Credential" WHERE "userId" = ${userId} AND id <> ${keptId ?? ""} RETURNING id`;
    });
    for (const { id } of rows) this.#publishRevoked(id);
  }

  async deleteExpired(): Promise<void> {
    const expiresAt = { lt: new Date(this.clock()) };
    await inSteps((limit) => this.prisma.credential.deleteMany({ where: { expiresAt }, limit }));
  }

  async #create(credential: NewCredential, queries?: Queries): Promise<string> {
    const row = { ...credential, id: newRowId(), createdAt: new Date(this.clock()) };
    const [isStored] = queries
      ? await insertCredentials(queries, [row])
      : [await this.#newRows.add(row)];
    if (!isStored) throw refused("unknown_user", { why: "deleted" });
    return row.id;
  }

  #read(condition: Sql): Promise<CallerRow[]> {
    return this.prisma.$queryRaw<CallerRow[]>`${URGENT}
      SELECT credential.id AS "credentialId", "secretHash", credential.kind::text AS via, holder."isAdmin", holder.language, holder."renamedFrom",
        ${BAN_REASON} AS "banReason", (extract(epoch FROM "expiresAt") * 1000)::float8 AS "expiresAt",
        json_build_object('id', holder.id, 'kind', holder.kind, 'name', holder.name, 'handle', holder.handle, 'flag', holder.flag) AS "user"
      ${WITH_USERS} WHERE ${condition}`;
  }

  #admit(kind: CredentialKind, row: CallerRow | undefined): Caller | null {
    if (row?.via !== kind) return null;
    const { expiresAt, secretHash: _, ...caller } = row;
    return expiresAt !== null && expiresAt <= this.clock() ? null : caller;
  }
}

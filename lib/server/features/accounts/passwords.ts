import { createHmac } from "node:crypto";
import { hash, verify } from "@node-rs/argon2";
import { parseCookie, type SetCookie } from "cookie";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Prisma } from "@/lib/server/platform/db/database";
import {
  hashOf,
  isSameSecret,
  newRecoveryCode,
  newRowId,
  newSecret,
  plainCode,
} from "@/lib/server/platform/ids";
import { consume } from "@/lib/server/platform/limits";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { refused } from "@/lib/server/platform/refused";
import { findAccount, handleKeyOf, type User } from "@/lib/server/platform/users";
import { cookieOptions } from "@/lib/server/transport/cookies";
import type { Caller, Credentials } from "@/lib/server/transport/credentials";

const GUESS_WINDOW_SECONDS = 15 * 60;
const GUESSES_AT_ONE_NAME = 10;
const GUESSES_FROM_ONE_ADDRESS = 300;

export interface Attempt {
  readonly name: string;
  readonly password: string;
  readonly address: string;
  readonly cookies: string | undefined;
}

/**
 * Wrong guesses are counted by name and address together, never by name alone, so a stranger
 * elsewhere cannot lock the owner out. A browser that has signed in before is counted by itself,
 * so neither can a stranger at the same address.
 */
export class Passwords {
  readonly #atName = new RateLimiterMemory({
    points: GUESSES_AT_ONE_NAME,
    duration: GUESS_WINDOW_SECONDS,
  });
  readonly #fromAddress = new RateLimiterMemory({
    points: GUESSES_FROM_ONE_ADDRESS,
    duration: GUESS_WINDOW_SECONDS,
  });
  /** Checked when a name has no password, so that a wrong name takes as long as a wrong password. */
  #decoyHash: Promise<string> | undefined;

  constructor(
    private readonly prisma: Prisma,
    private readonly credentials: Credentials,
  ) {}

  async check({ name, password, address, cookies }: Attempt): Promise<User | null> {
    const handleKey = handleKeyOf(name).slice(0, 40);
    const user = await findAccount(this.prisma, name);
    const passwordHash = user && (await this.#passwordHashOf(user.id));
    const browser = user && this.#knownBrowser(user.id, cookies);
    // With the hash in the key, a new password starts the count again in every process.
    const key = `${handleKey} ${hashOf(passwordHash ?? "")} ${browser ?? address}`;
    await consume(this.#atName, key, "wrong_passwords");
    if (!browser) await consume(this.#fromAddress, address, "wrong_passwords");
    if (!(await this.#matches(passwordHash, password)) || !user) return null;
    await this.#atName.delete(key);
    if (!browser) await this.#fromAddress.reward(address);
    return user;
  }

  /** A cookie that shows that a browser has signed in as this user. It grants nothing else. */
  knownBrowserCookie(userId: string, origin: string): SetCookie & { value: string } {
    const nonce = newRowId();
    const value = `${nonce}.${this.#sign(userId, nonce)}`;
    return { ...cookieOptions(origin), path: "/api/auth", name: knownCookieName(userId), value };
  }

  async has(userId: string): Promise<boolean> {
    return (await this.#passwordHashOf(userId)) !== null;
  }

  /** For grave changes. An account that signs in elsewhere has no password to be asked for. */
  async confirm({ user, credentialId }: Caller, password: string | undefined): Promise<void> {
    const passwordHash = await this.#passwordHashOf(user.id);
    if (passwordHash === null) return;
    await consume(this.#atName, credentialId, "wrong_passwords");
    if (!(await this.#matches(passwordHash, password ?? ""))) {
      throw refused("wrong_password", {}, { field: "password" });
    }
    await this.#atName.delete(credentialId);
  }

  /** Ends every other sign-in, since the old password may be why it is being changed. */
  async change({ user, credentialId }: Caller, password: string): Promise<void> {
    const data = { passwordHash: await hashPassword(password) };
    await this.credentials.revokeAllWith(user.id, credentialId, (queries) =>
      queries.user.update({ where: { id: user.id }, data }),
    );
  }

  /** Sets a new password and ends every sign-in. A code works once, so this gives the next. */
  async recover(
    name: string,
    code: string,
    password: string,
  ): Promise<{ userId: string; nextCode: string }> {
    const wrong = refused(
      "bad_credentials",
      { why: "recovery_code" },
      {
        field: "code",
      },
    );
    const user = await findAccount(this.prisma, name);
    const where = { id: user?.id, recoveryHash: recoveryHashOf(code) };
    if (!user || (await this.prisma.user.count({ where })) === 0) throw wrong;
    const nextCode = newRecoveryCode();
    const data = {
      passwordHash: await hashPassword(password),
      recoveryHash: recoveryHashOf(nextCode),
    };
    await this.credentials.revokeAllWith(user.id, null, async (queries) => {
      if ((await queries.user.updateMany({ where, data })).count === 0) throw wrong;
    });
    return { userId: user.id, nextCode };
  }

  async #passwordHashOf(id: string): Promise<string | null> {
    return (await this.prisma.user.findUniqueOrThrow({ where: { id } })).passwordHash;
  }

  /** A hash cannot be migrated, so one that was stored as typed may be of either form of "é". */
  async #matches(passwordHash: string | null, password: string): Promise<boolean> {
    this.#decoyHash ??= hash(newSecret());
    const stored = passwordHash ?? (await this.#decoyHash);
    for (const form of new Set([password.normalize("NFC"), password.normalize("NFD"), password])) {
      if (await verify(stored, form)) return true;
    }
    return false;
  }

  #knownBrowser(userId: string, cookies: string | undefined): string | null {
    const value = parseCookie(cookies ?? "")[knownCookieName(userId)] ?? "";
    const [nonce = "", signature = ""] = value.split(".");
    return isSameSecret(signature, this.#sign(userId, nonce)) ? nonce : null;
  }

  #sign(userId: string, nonce: string): string {
    const hmac = createHmac("sha256", this.credentials.cookieSecret);
    return hmac.update(`known browser ${userId} ${nonce}`).digest("base64url");
  }
}

/** Keyboards differ in whether they send "é" as one character or as two. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFC"));
}

/** The code before it stops working. */
export async function issueRecoveryCode(prisma: Prisma, userId: string): Promise<string> {
  const code = newRecoveryCode();
  await prisma.$transaction(async (queries) => {
    await lockUsers(queries, [userId]);
    await queries.user.update({
      where: { id: userId },
      data: { recoveryHash: recoveryHashOf(code) },
    });
  });
  return code;
}

function knownCookieName(userId: string): string {
  return `battleship.known.${userId}`;
}

export function recoveryHashOf(code: string): string {
  return hashOf(plainCode(code));
}

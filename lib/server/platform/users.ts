import { LEVEL_HANDLES, type Level } from "@/lib/protocol/levels";
import type { Person, Reach } from "@/lib/protocol/players";
import { isUniqueViolation, type Queries } from "./db/database";
import { hashOf, looksLikeId } from "./ids";
import type { Clock } from "./play-clock";
import { refused } from "./refused";

export interface User extends Person {
  readonly id: string;
  /** Null until they choose an emblem. */
  readonly flag: number | null;
}

/** The columns that make a User. The password hash is not among them. */
export const USER_FIELDS = { id: true, kind: true, name: true, handle: true, flag: true } as const;

/** A guest may be a child, so nobody can find one until they choose otherwise. */
export function userRow(
  user: User,
  clock: Clock,
  reach: Reach | null = user.kind === "guest" || user.kind === "sheltered" ? null : "anyone",
): User & { handleKey: string; createdAt: Date; reach: Reach | null } {
  return { ...user, reach, handleKey: handleKeyOf(user.handle), createdAt: new Date(clock()) };
}

export function computerUser(level: Level): User {
  const name = LEVEL_HANDLES[level];
  return { id: `computer-${level}`, kind: "computer", name, handle: name, flag: null };
}

export function isComputerId(userId: string): boolean {
  return userId.startsWith("computer-");
}

/** "Guest 4821" and "guest-4821" are the same handle. */
export function handleKeyOf(handle: string): string {
  return handle.trim().toLowerCase().replace(" ", "-");
}

/** A deleted user has no handle to be found by. */
export async function findByHandle(queries: Queries, handle: string): Promise<User | null> {
  const handleKey = handleKeyOf(handle);
  if (!looksLikeId(handleKey)) return null;
  const user = await queries.user.findUnique({ where: { handleKey }, select: USER_FIELDS });
  return user?.kind === "deleted" ? null : user;
}

/** An account, by its name or by one that an admin has taken from it. */
export async function findAccount(queries: Queries, name: string): Promise<User | null> {
  const handleKey = handleKeyOf(name);
  if (!looksLikeId(handleKey)) return null;
  return queries.user.findFirst({
    where: { kind: "account", OR: [{ handleKey }, { formerHandleKeys: { has: handleKey } }] },
    select: USER_FIELDS,
  });
}

/**
 * A name that an admin has taken from someone is given to nobody, unless back to `heirId`. Nor is
 * the name of an account that was deleted while banned, of which only the hash is kept.
 */
export async function isNameHeld(
  queries: Queries,
  name: string,
  heirId?: string,
): Promise<boolean> {
  const key = handleKeyOf(name);
  const where = { formerHandleKeys: { hasSome: [key, hashOf(key)] }, id: { not: heirId } };
  return (await queries.user.count({ where })) > 0;
}

export async function requireNameUnheld(
  queries: Queries,
  name: string,
  heirId?: string,
): Promise<void> {
  if (await isNameHeld(queries, name, heirId)) throw refused("name_taken", {}, { field: "name" });
}

export async function refuseTakenName(write: () => Promise<unknown>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw refused("name_taken", {}, { field: "name" });
  }
}

import { LEVEL_HANDLES, type Level } from "@/lib/protocol/levels";
import type { Person } from "@/lib/protocol/players";
import { isUniqueViolation } from "./db/database";
import type { Clock } from "./play-clock";
import { refused } from "./refused";

export interface User extends Person {
  readonly id: string;
}

/** The columns that make a User. The password hash is not among them. */
export const USER_FIELDS = { id: true, kind: true, name: true, handle: true } as const;

export function userRow(user: User, clock: Clock): User & { handleKey: string; createdAt: Date } {
  return { ...user, handleKey: handleKeyOf(user.handle), createdAt: new Date(clock()) };
}

export function computerUser(level: Level): User {
  const name = LEVEL_HANDLES[level];
  return { id: `computer-${level}`, kind: "computer", name, handle: name };
}

export function isComputerId(userId: string): boolean {
  return userId.startsWith("computer-");
}

/** "Guest 4821" and "guest-4821" are the same handle. */
export function handleKeyOf(handle: string): string {
  return handle.trim().toLowerCase().replace(" ", "-");
}

export async function refuseTakenName(write: () => Promise<unknown>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw refused("name_taken", {}, { field: "name" });
  }
}

import { type Identity, LEVEL_NAMES, LEVELS, type Level } from "@/lib/rules";
import type { Clock } from "../site/play-clock";

export interface User extends Identity {
  readonly id: string;
}

/** The columns that make a User. The password hash is not among them. */
export const USER_FIELDS = { id: true, kind: true, name: true, handle: true } as const;

export function identityOf({ name, handle, kind }: Identity): Identity {
  return { name, handle, kind };
}

export function userRow(user: User, clock: Clock): User & { handleKey: string; createdAt: Date } {
  return { ...user, handleKey: handleKeyOf(user.handle), createdAt: new Date(clock()) };
}

export function computerUser(level: Level): User {
  const name = LEVEL_NAMES[level];
  return { id: `computer-${level}`, kind: "computer", name, handle: name };
}

export function isComputerId(userId: string): boolean {
  return userId.startsWith("computer-");
}

export function levelOf(user: User | null): Level | undefined {
  if (user?.kind !== "computer") return undefined;
  return LEVELS.find((level) => computerUser(level).id === user.id);
}

/** "Guest 4821" and "guest-4821" are the same handle. */
export function handleKeyOf(handle: string): string {
  return handle.trim().toLowerCase().replace(" ", "-");
}

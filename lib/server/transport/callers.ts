import type { PlayerKind } from "@/lib/protocol/players";
import { isSheltered } from "@/lib/protocol/players";
import type { Platform } from "@/lib/server/platform";
import type { Rate } from "@/lib/server/platform/limits";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import type { Caller, Credentials } from "./credentials";

/** What requests, streams and sockets are admitted and counted by. */
export interface RequestServices
  extends Pick<
    Platform,
    "limits" | "disk" | "commands" | "settings" | "online" | "log" | "metrics"
  > {
  readonly credentials: Credentials;
}

export const CONNECTIONS: Rate = { of: "connections", most: 1_200, seconds: 60 };
export const MOVES: Rate = { of: "moves", most: 3_000, seconds: 10 };
export const NEW_EVENTS: Rate = { of: "new_events", most: 60, seconds: 600 };
export const SMALL_CHANGES: Rate = { of: "small_changes", most: 20_000, seconds: 3_600 };
export const ACCOUNT_CHANGES: Rate = { of: "account_changes", most: 30, seconds: 60 };

/** A leader may replace a whole group's cards, one after another. */
export const GROUP_CHANGES: Rate = { of: "group_changes", most: 600, seconds: 60 };

/** A group's page asks every five seconds. */
export const GROUP_READS: Rate = { of: "group_reads", most: 300, seconds: 60 };

export function requireCaller(caller: Caller | null): Caller {
  if (caller) return caller;
  throw refused("sign_in_required", {});
}

export function requireAdmin(caller: Caller | null): Caller {
  const known = requireCaller(caller);
  if (known.isAdmin) return known;
  throw refused("admins_only", {});
}

export function refuseBanned(caller: Caller | null): void {
  if (caller?.banReason) throw refused("banned", { reason: caller.banReason });
}

/** For whatever would bring a child together with strangers, or take them out of their leaders' care. */
export function refuseSheltered(user: User): void {
  if (isSheltered(user)) throw refused("sheltered", {});
}

/** Who may use a site that is for members only. */
export function isMember(caller: Caller | null): boolean {
  return caller !== null && ["account", "sheltered", "bot"].includes(caller.user.kind);
}

export function refuseOutsider(caller: Caller | null): void {
  refuseBanned(caller);
  if (!isMember(caller)) throw refused("members_only", {});
}

/** Basic credentials are meant for a proxy in front of the site. */
export function tokenIn(authorization: string | undefined): string | undefined {
  return /^Basic /i.test(authorization ?? "")
    ? undefined
    : authorization?.replace(/^Bearer +/i, "");
}

export function requireKind({ user }: Caller, ...kinds: PlayerKind[]): void {
  if (kinds.includes(user.kind)) return;
  refuseSheltered(user);
  throw kinds.includes("account")
    ? refused("accounts_only", {})
    : refused("guests_only", { why: "not_a_guest" });
}

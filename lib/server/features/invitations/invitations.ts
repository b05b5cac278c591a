import { DAY_MS } from "@/lib/protocol/days";
import type { Queries } from "@/lib/server/platform/db/database";
import { codeAtEndOf, hashOf, newLinkCode, newRowId } from "@/lib/server/platform/ids";
import { refused } from "@/lib/server/platform/refused";
import { INVITATION_DAYS } from "./protocol";

/** Gives its code, which is kept only as a hash. */
export async function makeInvitation(
  queries: Queries,
  now: number,
  note = "",
  usesLeft = 1,
): Promise<{ id: string; code: string }> {
  const [id, code] = [newRowId(), newLinkCode()];
  const times = { createdAt: new Date(now), expiresAt: new Date(now + INVITATION_DAYS * DAY_MS) };
  await queries.invitation.createMany({
    data: { id, codeHash: hashOf(code), note, usesLeft, ...times },
  });
  return { id, code };
}

export function usable(now: number): { usesLeft: { gt: 0 }; expiresAt: { gt: Date } } {
  return { usesLeft: { gt: 0 }, expiresAt: { gt: new Date(now) } };
}

export function findUsable(
  queries: Queries,
  code: string,
  now: number,
): Promise<{ id: string } | null> {
  return queries.invitation.findFirst({
    where: { codeHash: hashOf(codeAtEndOf(code)), ...usable(now) },
  });
}

/** Part of the transaction that makes an account, so that a failed sign-up spends nothing. */
export async function spendInvitation(
  queries: Queries,
  code: string | undefined,
  userId: string,
  now: number,
): Promise<void> {
  if (!code) throw refused("members_only", {});
  const found = await findUsable(queries, code, now);
  const data = { usesLeft: { decrement: 1 } };
  if (
    !found ||
    (await queries.invitation.updateMany({ where: { id: found.id, ...usable(now) }, data }))
      .count === 0
  )
    throw refused("bad_invitation", {}, { field: "invitation" });
  await queries.user.updateMany({ where: { id: userId }, data: { invitationId: found.id } });
}

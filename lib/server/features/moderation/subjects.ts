import { identityOf } from "@/lib/protocol/players";
import type { Page } from "@/lib/protocol/site";
import type { Prisma, Sql } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import { asSearchText, isLike, readPage } from "@/lib/server/platform/db/listing";
import { handleKeyOf, USER_FIELDS, type User } from "@/lib/server/platform/users";
import type { Subject } from "./schemas";

export const SUBJECT_FIELDS = {
  ...USER_FIELDS,
  isAdmin: true,
  mayMakeCards: true,
  banReason: true,
  mutedUntil: true,
  createdAt: true,
  owner: { select: { handle: true } },
  _count: { select: { reportsAbout: true } },
} as const;

interface SubjectRow extends User, Pick<Subject, "isAdmin" | "mayMakeCards" | "banReason"> {
  readonly mutedUntil: Date | null;
  readonly createdAt: Date;
  readonly owner: { readonly handle: string } | null;
  readonly _count: { readonly reportsAbout: number };
}

export function subjectOf(row: SubjectRow, now: number): Subject {
  const mutedUntil = row.mutedUntil?.getTime() ?? 0;
  return {
    ...identityOf(row),
    isAdmin: row.isAdmin,
    mayMakeCards: row.mayMakeCards,
    banReason: row.banReason,
    mutedUntil: mutedUntil > now ? mutedUntil : null,
    joinedAt: row.createdAt.getTime(),
    owner: row.owner?.handle ?? null,
    reports: row._count.reportsAbout,
  };
}

/** The newest first. With no name to look for, it lists the admins and those who are banned or muted. */
export function findSubjects(
  prisma: Prisma,
  typed: string,
  page: number,
  now: number,
): Promise<Page<Subject>> {
  const text = asSearchText(typed);
  const [inName, inHandle] = [`%${text}%`, `%${handleKeyOf(text)}%`];
  const isWanted = text
    ? sql`${isLike(sql`name`, inName)} OR "handleKey" LIKE ${handleKeyOf(text)}
      OR EXISTS (SELECT FROM unnest("formerHandleKeys") AS former WHERE ${isLike(sql`former`, inHandle)})`
    : sql`"isAdmin" OR "banReason" IS NOT NULL
      OR "mutedUntil" > ${new Date(now).toISOString()}::text::timestamp`;
  return readSubjects(prisma, isWanted, page, now);
}

/** The accounts and the sheltered players, the newest first. */
export function listMembers(prisma: Prisma, page: number, now: number): Promise<Page<Subject>> {
  return readSubjects(prisma, sql`kind IN ('account', 'sheltered')`, page, now);
}

function readSubjects(
  prisma: Prisma,
  isWanted: Sql,
  page: number,
  now: number,
): Promise<Page<Subject>> {
  return readPage(page, async ({ skip, take }) => {
    const found = await prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM "User" WHERE kind NOT IN ('deleted', 'computer') AND (${isWanted})
      ORDER BY "createdAt" DESC, id LIMIT ${take}::int OFFSET ${skip}::int`;
    const users = await prisma.user.findMany({
      where: { id: { in: found.map(({ id }) => id) } },
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      select: SUBJECT_FIELDS,
    });
    return users.map((user) => subjectOf(user, now));
  });
}

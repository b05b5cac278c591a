import { identityOf } from "@/lib/protocol/players";
import type { Page } from "@/lib/protocol/site";
import type { Prisma } from "@/lib/server/platform/db/database";
import { asSearchText, readPage } from "@/lib/server/platform/db/listing";
import { handleKeyOf, USER_FIELDS, type User } from "@/lib/server/platform/users";
import type { Subject } from "./protocol";

export const SUBJECT_FIELDS = {
  ...USER_FIELDS,
  isAdmin: true,
  banReason: true,
  mutedUntil: true,
  createdAt: true,
  owner: { select: { handle: true } },
  _count: { select: { reportsAbout: true } },
} as const;

interface SubjectRow extends User, Pick<Subject, "isAdmin" | "banReason"> {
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
  const contains = asSearchText(typed);
  const OR = contains
    ? [{ name: { contains, mode: "insensitive" as const } }, { handleKey: handleKeyOf(typed) }]
    : [{ isAdmin: true }, { banReason: { not: null } }, { mutedUntil: { gt: new Date(now) } }];
  return readPage(page, async (rows) => {
    const users = await prisma.user.findMany({
      ...rows,
      where: { kind: { notIn: ["deleted", "computer"] }, OR },
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      select: SUBJECT_FIELDS,
    });
    return users.map((user) => subjectOf(user, now));
  });
}

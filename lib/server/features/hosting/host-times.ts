import type { Prisma } from "@/lib/server/platform/db/database";
import type { SqlSession } from "@/lib/server/platform/db/session";

type Name = "backup" | "restart";

export async function readHostTime(prisma: Prisma, name: Name): Promise<number | null> {
  return (await prisma.hostTime.findUnique({ where: { name } }))?.at ?? null;
}

/** A backup stands though it cannot be noted, as on a full disk, by a reading role or at an older migration. */
export async function noteBackupIn(session: Pick<SqlSession, "query">, at: number): Promise<void> {
  const upsert = `INSERT INTO "HostTime" VALUES ('backup', $1::text::float8) ON CONFLICT (name) DO UPDATE SET at = excluded.at`;
  await session.query(upsert, [`${at}`]).catch(() => {});
}

export function noteBackup(prisma: Prisma, at: number): Promise<void> {
  return noteBackupIn(
    { query: async (sql, values) => ({ rows: await prisma.$queryRawUnsafe(sql, ...values) }) },
    at,
  );
}

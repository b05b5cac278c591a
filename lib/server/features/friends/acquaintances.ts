import type { Needs } from "@/lib/server/games";
import type { Queries } from "@/lib/server/platform/db/database";

/** Two who have played by an invite or a challenge are each other's people. Each has a row. */
export function noteAcquaintances({
  prisma,
  clock,
  gameHooks,
  userHooks,
}: Needs<"prisma" | "clock" | "gameHooks" | "userHooks">): void {
  gameHooks.add({
    appliesTo: ({ origin }) => origin === "invite" || origin === "challenge",
    joined(queries, games) {
      const pairs = games.flatMap(({ occupants }) => {
        const ids = occupants.flatMap((user) => (user && user.kind !== "computer" ? user.id : []));
        return ids.flatMap((one) => ids.flatMap((other) => (one === other ? [] : { one, other })));
      });
      return queries.$executeRaw`
        INSERT INTO "Acquaintance" SELECT DISTINCT one, other, ${new Date(clock()).toISOString()}::text::timestamp
        FROM jsonb_to_recordset(${JSON.stringify(pairs)}::text::jsonb) AS pair (one text, other text) ORDER BY 1, 2
        ON CONFLICT ("userId", "otherId") DO UPDATE SET "metAt" = excluded."metAt"`;
    },
  });

  const erase = (queries: Queries, userId: string): Promise<unknown> =>
    queries.acquaintance.deleteMany({ where: { OR: [{ userId }, { otherId: userId }] } });

  userHooks.push({
    async export(userId) {
      const select = { metAt: true, other: { select: { name: true } } };
      const rows = await prisma.acquaintance.findMany({ where: { userId }, select });
      return { playedByInvite: rows.map(({ metAt, other }) => ({ ...other, metAt })) };
    },
    erase,
    async merge(queries, guestId, heirId) {
      const rows = await queries.acquaintance.findMany({
        where: { userId: guestId, otherId: { not: heirId } },
      });
      const data = rows.flatMap(({ otherId, metAt }) => [
        { userId: heirId, otherId, metAt },
        { userId: otherId, otherId: heirId, metAt },
      ]);
      await queries.acquaintance.createMany({ data, skipDuplicates: true });
      await erase(queries, guestId);
    },
  });
}

export async function forgetAcquaintance(
  queries: Queries,
  oneId: string,
  otherId: string,
): Promise<void> {
  const both = { in: [oneId, otherId] };
  await queries.acquaintance.deleteMany({ where: { userId: both, otherId: both } });
}

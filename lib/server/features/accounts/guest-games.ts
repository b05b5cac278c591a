import type { Prisma } from "@/lib/server/platform/db/database";
import type { UserHook } from "@/lib/server/platform/user-hooks";
import type { User } from "@/lib/server/platform/users";
import type { GuestGames } from "./protocol";

/** Running or finished, but not aborted. Null if the guest has nothing to bring along. */
export async function guestGames(
  prisma: Prisma,
  hooks: readonly UserHook[],
  { id, name }: User,
): Promise<GuestGames | null> {
  const rows = await prisma.$queryRaw<{ opponent: string | null; games: number }[]>`
    SELECT "handleKey" AS opponent, count(*)::int AS games
    FROM "Seat" AS own
    LEFT JOIN "Seat" AS other ON other."gameId" = own."gameId" AND other.seat <> own.seat
    LEFT JOIN "User" ON id = other."userId" AND kind IN ('account', 'guest')
    WHERE own."userId" = ${id} AND own.result IS DISTINCT FROM 'aborted'
    GROUP BY 1`;
  const hasMoreToBring = (
    await Promise.all(hooks.map((hook) => hook.hasMoreToBring?.(id)))
  ).includes(true);
  if (rows.length === 0 && !hasMoreToBring) return null;
  const against = rows.flatMap(({ opponent, games }) => (opponent ? [[opponent, games]] : []));
  const games = await prisma.seat.count({
    where: { userId: id, OR: [{ result: null }, { result: { not: "aborted" } }] },
  });
  return { name, games, hasMoreToBring, gamesAgainst: Object.fromEntries(against) };
}

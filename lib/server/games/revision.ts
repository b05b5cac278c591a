import type { Queries } from "../db/database";

/** Marks a user's games as changed outside their logs, so that every cache reads them again. */
export async function reviseGamesOf(queries: Queries, userId: string): Promise<void> {
  await queries.$executeRaw`
    UPDATE "Game" SET revision = revision + 1 WHERE id = ANY (ARRAY (
      SELECT id FROM "Game" WHERE id IN (
        SELECT "gameId" FROM "Seat" WHERE "userId" = ${userId}
        UNION SELECT id FROM "Game" WHERE "invitedId" = ${userId}
        UNION SELECT "gameId" FROM "ChatMessage" WHERE "userId" = ${userId})
      ORDER BY id FOR NO KEY UPDATE))`;
}

export async function reviseGame(queries: Queries, id: string): Promise<void> {
  await queries.game.updateMany({ where: { id }, data: { revision: { increment: 1 } } });
}

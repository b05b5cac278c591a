ALTER TYPE "ChatRoom" RENAME TO "OldChatRoom";
CREATE TYPE "ChatRoom" AS ENUM ('players', 'spectators', 'team');
ALTER TABLE "ChatMessage" ALTER COLUMN "room" TYPE "ChatRoom" USING "room"::text::"ChatRoom";
DROP TYPE "OldChatRoom";

-- DropIndex
DROP INDEX "Seat_gameId_userId_key";

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "askedIds" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "place" INTEGER;

-- CreateIndex
CREATE INDEX "Game_askedIds_idx" ON "Game" USING GIN ("askedIds");

-- CreateEnum
CREATE TYPE "Reach" AS ENUM ('people', 'anyone');

-- DropIndex
DROP INDEX "Match_workshopCode_idx";

-- DropIndex
DROP INDEX "Report_creationKey_key";

-- AlterTable
ALTER TABLE "AdminAction" ADD COLUMN     "subjectId" TEXT;

-- AlterTable
ALTER TABLE "Report" DROP COLUMN "creationKey";

-- AlterTable
ALTER TABLE "Site" ADD COLUMN     "heldAt" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "reach" "Reach",
ADD COLUMN     "renamedFrom" TEXT;

-- CreateTable
CREATE TABLE "Lesson" (
    "userId" TEXT NOT NULL,
    "lesson" TEXT NOT NULL,
    "doneAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Lesson_pkey" PRIMARY KEY ("userId","lesson")
);

-- CreateTable
CREATE TABLE "TextConsent" (
    "userId" TEXT NOT NULL,
    "opponentId" TEXT NOT NULL,

    CONSTRAINT "TextConsent_pkey" PRIMARY KEY ("userId","opponentId")
);

-- CreateTable
CREATE TABLE "Command" (
    "userId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "doneAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Command_pkey" PRIMARY KEY ("userId","key")
);

-- CreateIndex
CREATE INDEX "TextConsent_opponentId_idx" ON "TextConsent"("opponentId");

-- CreateIndex
CREATE INDEX "Command_doneAt_idx" ON "Command"("doneAt");

-- CreateIndex
CREATE INDEX "AdminAction_subjectId_idx" ON "AdminAction"("subjectId");

-- CreateIndex
CREATE INDEX "Match_workshopCode_createdAt_idx" ON "Match"("workshopCode", "createdAt");

-- AddForeignKey
ALTER TABLE "AdminAction" ADD CONSTRAINT "AdminAction_subjectId_fkey" FOREIGN KEY ("subjectId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Lesson" ADD CONSTRAINT "Lesson_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TextConsent" ADD CONSTRAINT "TextConsent_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TextConsent" ADD CONSTRAINT "TextConsent_opponentId_fkey" FOREIGN KEY ("opponentId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Command" ADD CONSTRAINT "Command_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Guests become private. Everyone else could be found, and still can.
UPDATE "User" SET reach = 'anyone' WHERE kind NOT IN ('guest', 'deleted');

-- An unlisted tournament's games leave the public lists too.
UPDATE "Game" SET listed = false, revision = revision + 1
WHERE listed AND "tournamentId" IN (SELECT id FROM "Tournament" WHERE NOT listed);

-- A banned entrant had been withdrawn, and is now removed. Waking a finished tournament has its
-- medals worked out again.
UPDATE "Entrant" SET state = 'removed'
WHERE state = 'withdrawn' AND "userId" IN (SELECT id FROM "User" WHERE "banReason" IS NOT NULL);
UPDATE "Tournament" SET "wakeAt" = 0 WHERE phase = 'over' AND NOT cancelled;

-- The record named players only as they were called then. A line is given to the one player who fits it.
WITH candidate AS (
  SELECT action.id, player.id AS "userId"
  FROM "AdminAction" AS action JOIN "User" AS player
    ON player.kind <> 'deleted' AND player."createdAt" <= action."doneAt" AND (
      player.name = action.target
      OR regexp_replace(lower(action.target), ' ', '-') = ANY (player."handleKey" || player."formerHandleKeys"))
  WHERE action.action IN ('unban', 'unmute', 'rename', 'close_report')
    -- Guests can share a name, so a guest must still bear the ban or the mute.
    OR action.action = 'ban' AND (player.kind <> 'guest' OR player."banReason" IS NOT NULL)
    OR action.action = 'mute' AND (player.kind <> 'guest' OR player."mutedUntil" IS NOT NULL)
    OR action.action = 'remove_message' AND EXISTS (SELECT FROM "ChatMessage" WHERE "userId" = player.id AND text = '')
  UNION
  SELECT action.id, "organiserId"
  FROM "AdminAction" AS action JOIN "Tournament" AS tournament ON tournament.name IN (action.target, action.detail)
  WHERE action.action IN ('unlist_tournament', 'rename_tournament')
)
UPDATE "AdminAction" SET "subjectId" = sole."userId"
FROM (SELECT id, min("userId") AS "userId" FROM candidate GROUP BY id HAVING count(*) = 1) AS sole
WHERE sole.id = "AdminAction".id;

-- A quoted message was removed if it is empty though its author is still here, or if the record says so.
UPDATE "Report" SET evidence = jsonb_set(evidence, '{messages}', (
  SELECT jsonb_agg(CASE WHEN EXISTS (
    SELECT FROM "ChatMessage" AS message JOIN "User" AS author ON author.id = message."userId"
    WHERE message."gameId" = evidence ->> 'gameId' AND room::text = quote ->> 'room'
      AND number = (quote ->> 'number')::int AND text = '' AND (kind <> 'deleted' OR EXISTS (
        SELECT FROM "AdminAction" WHERE action = 'remove_message' AND detail = quote ->> 'text'))
  ) THEN quote || '{"removed": true}' ELSE quote END ORDER BY position)
  FROM jsonb_array_elements(evidence -> 'messages') WITH ORDINALITY AS quotes (quote, position)))
WHERE evidence -> 'messages' <> '[]';

-- What those who are already deleted had left behind. A line of the record that fits nobody may be theirs.
UPDATE "AdminAction" AS action SET target = '', detail = ''
WHERE action.action NOT IN ('unlist_game', 'announce_restart', 'cancel_restart') AND EXISTS (
  SELECT FROM "User" WHERE kind = 'deleted' AND "createdAt" <= action."doneAt" AND id = coalesce(action."subjectId", id));
UPDATE "Seat" SET rating = NULL, "ratingChange" = NULL, provisional = NULL
WHERE rating IS NOT NULL AND "userId" IN (SELECT id FROM "User" WHERE kind = 'deleted');
UPDATE "Tournament" SET name = 'Tournament' WHERE "organiserId" IN (SELECT id FROM "User" WHERE kind = 'deleted');

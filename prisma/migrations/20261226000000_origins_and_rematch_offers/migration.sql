CREATE TYPE "GameOrigin" AS ENUM ('invite', 'challenge', 'computer', 'quick_play', 'rematch');
CREATE TYPE "RematchRole" AS ENUM ('offering', 'asked');

ALTER TABLE "Game" ADD COLUMN "origin" "GameOrigin";

UPDATE "Game" SET "origin" = (CASE
    WHEN "invitedId" IS NOT NULL THEN 'challenge'
    WHEN "inviteCode" IS NOT NULL THEN 'invite'
    WHEN cardinality("series") > 0 THEN 'rematch'
    WHEN EXISTS (SELECT 1 FROM "Seat" WHERE "gameId" = "Game"."id" AND "userId" LIKE 'computer-%') THEN 'computer'
    ELSE 'quick_play'
END)::"GameOrigin";

ALTER TABLE "Game" ALTER COLUMN "origin" SET NOT NULL;

ALTER TABLE "Seat" ADD COLUMN "rematch" "RematchRole";

UPDATE "Seat"
SET "rematch" = (CASE WHEN ("Event"."data" ->> 'seat')::int = "Seat"."seat" THEN 'offering' ELSE 'asked' END)::"RematchRole"
FROM "Game" JOIN "Event" ON "Event"."gameId" = "Game"."id" AND "Event"."version" = "Game"."version"
WHERE "Seat"."gameId" = "Game"."id" AND "Event"."data" ->> 'type' = 'rematch_offered'
    AND NOT EXISTS (
        SELECT 1 FROM "Seat" AS "player" JOIN "User" ON "User"."id" = "player"."userId"
        WHERE "player"."gameId" = "Game"."id" AND "User"."kind" = 'deleted');

CREATE INDEX "Seat_userId_rematch_idx" ON "Seat"("userId", "rematch");

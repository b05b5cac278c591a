-- CreateTable
CREATE TABLE "RatingChange" (
    "gameId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "opponentId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "rating" INTEGER NOT NULL,
    "change" INTEGER NOT NULL,
    "provisional" BOOLEAN NOT NULL,
    "ratedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "RatingChange_pkey" PRIMARY KEY ("gameId","userId")
);

-- CreateTable
CREATE TABLE "UnratedGame" (
    "gameId" TEXT NOT NULL,
    "why" TEXT NOT NULL,

    CONSTRAINT "UnratedGame_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "EarlyLeaving" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "leftAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "EarlyLeaving_pkey" PRIMARY KEY ("userId","gameId")
);

-- CreateTable
CREATE TABLE "ShotQuality" (
    "gameId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "quality" DOUBLE PRECISION NOT NULL,
    "lesson" TEXT,

    CONSTRAINT "ShotQuality_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "SeenNotice" (
    "gameId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "seenPhase" TEXT NOT NULL,

    CONSTRAINT "SeenNotice_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "Study" (
    "gameId" TEXT NOT NULL,
    "fleets" TEXT[],

    CONSTRAINT "Study_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Acquaintance" (
    "userId" TEXT NOT NULL,
    "otherId" TEXT NOT NULL,
    "metAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Acquaintance_pkey" PRIMARY KEY ("userId","otherId")
);

-- CreateIndex
CREATE INDEX "RatingChange_userId_ratedAt_idx" ON "RatingChange"("userId", "ratedAt" DESC);

-- CreateIndex
CREATE INDEX "Acquaintance_otherId_idx" ON "Acquaintance"("otherId");

-- AddForeignKey
ALTER TABLE "EarlyLeaving" ADD CONSTRAINT "EarlyLeaving_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ShotQuality" ADD CONSTRAINT "ShotQuality_gameId_seat_fkey" FOREIGN KEY ("gameId", "seat") REFERENCES "Seat"("gameId", "seat") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Acquaintance" ADD CONSTRAINT "Acquaintance_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Acquaintance" ADD CONSTRAINT "Acquaintance_otherId_fkey" FOREIGN KEY ("otherId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

INSERT INTO "RatingChange"
SELECT "gameId", "userId", "opponentId", mode, rating, "ratingChange", coalesce(provisional, false), "endedAt"
FROM "Seat" WHERE rating IS NOT NULL;
INSERT INTO "UnratedGame" SELECT "gameId", min("whyUnrated") FROM "Seat" WHERE "whyUnrated" IS NOT NULL GROUP BY 1;
INSERT INTO "EarlyLeaving" SELECT "userId", "gameId", "endedAt" FROM "Seat" JOIN "User" ON id = "userId"
WHERE "leftEarly" AND kind <> 'deleted';
INSERT INTO "ShotQuality" SELECT "gameId", seat, quality, lesson FROM "Seat" WHERE quality IS NOT NULL;
INSERT INTO "SeenNotice" SELECT "gameId", seat, "seenPhase" FROM "Seat" WHERE "seenPhase" IS NOT NULL;
INSERT INTO "Study" SELECT id, "studiedFleets" FROM "Game" WHERE cardinality("studiedFleets") > 0;

INSERT INTO "Acquaintance"
SELECT own."userId", other."userId", max(game."createdAt")
FROM "Game" AS game
JOIN "Seat" AS own ON own."gameId" = game.id
JOIN "Seat" AS other ON other."gameId" = game.id AND other.seat <> own.seat
WHERE origin IN ('invite', 'challenge')
  AND NOT EXISTS (SELECT FROM "User" WHERE id IN (own."userId", other."userId") AND kind = 'deleted')
GROUP BY 1, 2;

-- AlterTable
ALTER TABLE "Game" DROP COLUMN "studiedFleets";

-- AlterTable
ALTER TABLE "Seat" DROP COLUMN "leftEarly",
DROP COLUMN "lesson",
DROP COLUMN "provisional",
DROP COLUMN "quality",
DROP COLUMN "rating",
DROP COLUMN "ratingChange",
DROP COLUMN "seenPhase",
DROP COLUMN "whyUnrated";

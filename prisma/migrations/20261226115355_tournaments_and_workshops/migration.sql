-- AlterEnum
ALTER TYPE "GameOrigin" RENAME TO "GameOrigin_old";
CREATE TYPE "GameOrigin" AS ENUM ('invite', 'challenge', 'computer', 'quick_play', 'rematch', 'tournament');
ALTER TABLE "Game" ALTER COLUMN "origin" TYPE "GameOrigin" USING "origin"::text::"GameOrigin";
DROP TYPE "GameOrigin_old";

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "tournamentId" TEXT;

-- AlterTable
ALTER TABLE "Match" ADD COLUMN     "movedAt" TIMESTAMP(3),
ADD COLUMN     "score" INTEGER,
ADD COLUMN     "workshopCode" TEXT;

-- CreateTable
CREATE TABLE "Workshop" (
    "code" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "creationKey" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Workshop_pkey" PRIMARY KEY ("code")
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "organiserId" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "turnSeconds" INTEGER,
    "games" INTEGER NOT NULL,
    "minutes" INTEGER,
    "admits" TEXT NOT NULL,
    "listed" BOOLEAN NOT NULL,
    "rated" BOOLEAN NOT NULL,
    "phase" TEXT NOT NULL,
    "cancelled" BOOLEAN NOT NULL,
    "version" INTEGER NOT NULL,
    "startsAt" TIMESTAMP(3),
    "endsAt" DOUBLE PRECISION,
    "wakeAt" DOUBLE PRECISION,
    "creationKey" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "tournamentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "seed" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "medal" INTEGER,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("tournamentId","number")
);

-- CreateTable
CREATE TABLE "Pairing" (
    "tournamentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "data" JSONB NOT NULL,
    "runningGameId" TEXT,

    CONSTRAINT "Pairing_pkey" PRIMARY KEY ("tournamentId","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "Workshop_creationKey_key" ON "Workshop"("creationKey");

-- CreateIndex
CREATE INDEX "Workshop_ownerId_idx" ON "Workshop"("ownerId");

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_creationKey_key" ON "Tournament"("creationKey");

-- CreateIndex
CREATE INDEX "Tournament_wakeAt_idx" ON "Tournament"("wakeAt");

-- CreateIndex
CREATE INDEX "Tournament_phase_startsAt_idx" ON "Tournament"("phase", "startsAt");

-- CreateIndex
CREATE INDEX "Tournament_listed_createdAt_idx" ON "Tournament"("listed", "createdAt");

-- CreateIndex
CREATE INDEX "Tournament_organiserId_idx" ON "Tournament"("organiserId");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_userId_tournamentId_key" ON "Entrant"("userId", "tournamentId");

-- CreateIndex
CREATE UNIQUE INDEX "Pairing_runningGameId_key" ON "Pairing"("runningGameId");

-- CreateIndex
CREATE INDEX "Match_workshopCode_idx" ON "Match"("workshopCode");

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_organiserId_fkey" FOREIGN KEY ("organiserId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pairing" ADD CONSTRAINT "Pairing_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE CASCADE ON UPDATE CASCADE;

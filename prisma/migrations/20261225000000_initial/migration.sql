-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "UserKind" AS ENUM ('guest', 'account', 'computer');

-- CreateEnum
CREATE TYPE "CredentialKind" AS ENUM ('cookie', 'token', 'link');

-- CreateEnum
CREATE TYPE "SeatResult" AS ENUM ('won', 'lost', 'aborted');

-- CreateEnum
CREATE TYPE "ChatRoom" AS ENUM ('players', 'spectators');

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "kind" "UserKind" NOT NULL,
    "name" TEXT NOT NULL,
    "handle" TEXT NOT NULL,
    "handleKey" TEXT NOT NULL,
    "passwordHash" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Credential" (
    "id" TEXT NOT NULL,
    "kind" "CredentialKind" NOT NULL,
    "userId" TEXT NOT NULL,
    "secretHash" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3),

    CONSTRAINT "Credential_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "phase" TEXT NOT NULL,
    "awaiting" INTEGER NOT NULL,
    "wakeAt" DOUBLE PRECISION,
    "movedAt" DOUBLE PRECISION NOT NULL,
    "rules" JSONB NOT NULL,
    "mode" TEXT NOT NULL,
    "turnSeconds" INTEGER,
    "listed" BOOLEAN NOT NULL,
    "paced" BOOLEAN NOT NULL,
    "series" INTEGER[],
    "inviteCode" TEXT,
    "creationKey" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Event" (
    "gameId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "commandKey" TEXT,
    "data" JSONB NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("gameId","version")
);

-- CreateTable
CREATE TABLE "Seat" (
    "gameId" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "result" "SeatResult",
    "reason" TEXT,
    "endedAt" TIMESTAMP(3),
    "fleet" TEXT,
    "shots" TEXT,

    CONSTRAINT "Seat_pkey" PRIMARY KEY ("gameId","seat")
);

-- CreateTable
CREATE TABLE "Site" (
    "id" INTEGER NOT NULL,
    "secret" TEXT NOT NULL,
    "beatAt" DOUBLE PRECISION NOT NULL,
    "downtime" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Site_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "QueuePlace" (
    "userId" TEXT NOT NULL,
    "preset" TEXT NOT NULL,
    "busy" BOOLEAN NOT NULL,
    "holder" TEXT,
    "since" DOUBLE PRECISION NOT NULL,
    "leaseUntil" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "QueuePlace_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "ChatMessage" (
    "gameId" TEXT NOT NULL,
    "room" "ChatRoom" NOT NULL,
    "number" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "commandId" TEXT,
    "text" TEXT NOT NULL,
    "sentAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ChatMessage_pkey" PRIMARY KEY ("gameId","room","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_handleKey_key" ON "User"("handleKey");

-- CreateIndex
CREATE UNIQUE INDEX "Credential_secretHash_key" ON "Credential"("secretHash");

-- CreateIndex
CREATE INDEX "Credential_userId_idx" ON "Credential"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Game_inviteCode_key" ON "Game"("inviteCode");

-- CreateIndex
CREATE UNIQUE INDEX "Game_creationKey_key" ON "Game"("creationKey");

-- CreateIndex
CREATE INDEX "Game_wakeAt_idx" ON "Game"("wakeAt");

-- CreateIndex
CREATE INDEX "Game_phase_listed_createdAt_idx" ON "Game"("phase", "listed", "createdAt");

-- CreateIndex
CREATE INDEX "Seat_userId_endedAt_idx" ON "Seat"("userId", "endedAt" DESC);

-- CreateIndex
CREATE UNIQUE INDEX "ChatMessage_userId_gameId_commandId_key" ON "ChatMessage"("userId", "gameId", "commandId");

-- AddForeignKey
ALTER TABLE "Credential" ADD CONSTRAINT "Credential_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QueuePlace" ADD CONSTRAINT "QueuePlace_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

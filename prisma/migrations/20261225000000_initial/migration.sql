-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "UserKind" AS ENUM ('guest', 'account', 'computer', 'bot', 'guest_bot', 'deleted');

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
    "recoveryHash" TEXT,
    "ownerId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Credential" (
    "id" TEXT NOT NULL,
    "kind" "CredentialKind" NOT NULL,
    "userId" TEXT NOT NULL,
    "secretHash" TEXT,
    "label" TEXT,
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
    "rated" BOOLEAN NOT NULL,
    "paced" BOOLEAN NOT NULL,
    "series" INTEGER[],
    "lessons" TEXT[],
    "inviteCode" TEXT,
    "invitedId" TEXT,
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
    "mode" TEXT,
    "opponentId" TEXT,
    "shotCount" INTEGER,
    "hitCount" INTEGER,
    "rating" INTEGER,
    "ratingChange" INTEGER,
    "provisional" BOOLEAN,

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
    "isBot" BOOLEAN NOT NULL,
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

-- CreateTable
CREATE TABLE "ExternalAccount" (
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    CONSTRAINT "ExternalAccount_pkey" PRIMARY KEY ("issuer","subject")
);

-- CreateTable
CREATE TABLE "Rating" (
    "userId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "games" INTEGER NOT NULL,
    "ratedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("userId","mode")
);

-- CreateTable
CREATE TABLE "Match" (
    "id" BIGINT NOT NULL,
    "watchId" TEXT NOT NULL,
    "level" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "fleet" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Match_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Exchange" (
    "matchId" BIGINT NOT NULL,
    "number" INTEGER NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "Exchange_pkey" PRIMARY KEY ("matchId","number")
);

-- CreateTable
CREATE TABLE "Review" (
    "gameId" TEXT NOT NULL,
    "method" INTEGER NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("gameId")
);

-- CreateTable
CREATE TABLE "Process" (
    "id" TEXT NOT NULL,
    "leaseUntil" DOUBLE PRECISION NOT NULL,
    "company" JSONB NOT NULL,

    CONSTRAINT "Process_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_handleKey_key" ON "User"("handleKey");

-- CreateIndex
CREATE INDEX "User_ownerId_idx" ON "User"("ownerId");

-- CreateIndex
CREATE INDEX "User_name_idx" ON "User"("name");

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
CREATE INDEX "Game_invitedId_phase_idx" ON "Game"("invitedId", "phase");

-- CreateIndex
CREATE INDEX "Seat_opponentId_userId_idx" ON "Seat"("opponentId", "userId");

-- CreateIndex
CREATE INDEX "Seat_userId_endedAt_idx" ON "Seat"("userId", "endedAt" DESC);

-- CreateIndex
CREATE UNIQUE INDEX "Seat_gameId_userId_key" ON "Seat"("gameId", "userId");

-- CreateIndex
CREATE INDEX "ChatMessage_sentAt_idx" ON "ChatMessage"("sentAt");

-- CreateIndex
CREATE UNIQUE INDEX "ChatMessage_userId_gameId_commandId_key" ON "ChatMessage"("userId", "gameId", "commandId");

-- CreateIndex
CREATE INDEX "ExternalAccount_userId_idx" ON "ExternalAccount"("userId");

-- CreateIndex
CREATE INDEX "Rating_mode_rating_idx" ON "Rating"("mode", "rating" DESC);

-- CreateIndex
CREATE UNIQUE INDEX "Match_watchId_key" ON "Match"("watchId");

-- CreateIndex
CREATE INDEX "Match_createdAt_idx" ON "Match"("createdAt");

-- AddForeignKey
ALTER TABLE "User" ADD CONSTRAINT "User_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Credential" ADD CONSTRAINT "Credential_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_invitedId_fkey" FOREIGN KEY ("invitedId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Seat" ADD CONSTRAINT "Seat_opponentId_fkey" FOREIGN KEY ("opponentId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "QueuePlace" ADD CONSTRAINT "QueuePlace_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExternalAccount" ADD CONSTRAINT "ExternalAccount_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Exchange" ADD CONSTRAINT "Exchange_matchId_fkey" FOREIGN KEY ("matchId") REFERENCES "Match"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Review" ADD CONSTRAINT "Review_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE CASCADE ON UPDATE CASCADE;

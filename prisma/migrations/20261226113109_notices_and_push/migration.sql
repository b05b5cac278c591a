-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "seenPhase" TEXT;

-- CreateTable
CREATE TABLE "PushSubscription" (
    "endpoint" TEXT NOT NULL,
    "credentialId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,
    "siteOrigin" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PushSubscription_pkey" PRIMARY KEY ("endpoint")
);

-- CreateTable
CREATE TABLE "SentPush" (
    "userId" TEXT NOT NULL,
    "gameId" TEXT NOT NULL,
    "occasion" TEXT NOT NULL,
    "sentAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SentPush_pkey" PRIMARY KEY ("userId","gameId","occasion")
);

-- CreateIndex
CREATE INDEX "PushSubscription_userId_idx" ON "PushSubscription"("userId");

-- CreateIndex
CREATE INDEX "PushSubscription_credentialId_idx" ON "PushSubscription"("credentialId");

-- CreateIndex
CREATE INDEX "SentPush_sentAt_idx" ON "SentPush"("sentAt");

-- AddForeignKey
ALTER TABLE "PushSubscription" ADD CONSTRAINT "PushSubscription_credentialId_fkey" FOREIGN KEY ("credentialId") REFERENCES "Credential"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Games that ended before there were notices are no news.
UPDATE "Seat" SET "seenPhase" = 'over' WHERE "endedAt" IS NOT NULL;

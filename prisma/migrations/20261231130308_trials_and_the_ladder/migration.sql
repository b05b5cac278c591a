-- CreateTable
CREATE TABLE "Trial" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "fleets" TEXT[],
    "turns" INTEGER[],
    "movedAt" TIMESTAMP(3),

    CONSTRAINT "Trial_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TrialRound" (
    "trialId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "moves" JSONB NOT NULL,

    CONSTRAINT "TrialRound_pkey" PRIMARY KEY ("trialId","number")
);

-- CreateTable
CREATE TABLE "LadderEntry" (
    "userId" TEXT NOT NULL,
    "mode" TEXT NOT NULL,
    "fleets" INTEGER NOT NULL,
    "mean" DOUBLE PRECISION NOT NULL,
    "standardError" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "LadderEntry_pkey" PRIMARY KEY ("userId","mode")
);

-- CreateIndex
CREATE INDEX "Trial_movedAt_idx" ON "Trial"("movedAt");

-- CreateIndex
CREATE UNIQUE INDEX "Trial_userId_mode_number_key" ON "Trial"("userId", "mode", "number");

-- CreateIndex
CREATE INDEX "LadderEntry_mode_mean_idx" ON "LadderEntry"("mode", "mean");

-- AddForeignKey
ALTER TABLE "Trial" ADD CONSTRAINT "Trial_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrialRound" ADD CONSTRAINT "TrialRound_trialId_fkey" FOREIGN KEY ("trialId") REFERENCES "Trial"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LadderEntry" ADD CONSTRAINT "LadderEntry_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

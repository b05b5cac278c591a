-- CreateTable
CREATE TABLE "DailyFleet" (
    "date" TEXT NOT NULL,
    "fleet" TEXT NOT NULL,
    "admiralShots" INTEGER[],

    CONSTRAINT "DailyFleet_pkey" PRIMARY KEY ("date")
);

-- CreateTable
CREATE TABLE "Hunt" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "daily" TEXT,
    "onTheDay" BOOLEAN NOT NULL,
    "rules" JSONB NOT NULL,
    "fleet" TEXT NOT NULL,
    "par" DOUBLE PRECISION NOT NULL,
    "shots" TEXT[],
    "shotCount" INTEGER NOT NULL,
    "commandIds" TEXT[],
    "creationKey" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "endedAt" TIMESTAMP(3),

    CONSTRAINT "Hunt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "HuntReview" (
    "huntId" TEXT NOT NULL,
    "method" INTEGER NOT NULL,
    "data" JSONB NOT NULL,

    CONSTRAINT "HuntReview_pkey" PRIMARY KEY ("huntId")
);

-- CreateTable
CREATE TABLE "Puzzle" (
    "id" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "shots" JSONB NOT NULL,
    "proofs" JSONB NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Puzzle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Solver" (
    "userId" TEXT NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "puzzleId" TEXT,

    CONSTRAINT "Solver_pkey" PRIMARY KEY ("userId")
);

-- CreateTable
CREATE TABLE "PuzzleAnswer" (
    "userId" TEXT NOT NULL,
    "puzzleId" TEXT NOT NULL,
    "cell" TEXT NOT NULL,
    "right" BOOLEAN NOT NULL,
    "rating" INTEGER NOT NULL,
    "ratingChange" INTEGER NOT NULL,
    "answeredAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PuzzleAnswer_pkey" PRIMARY KEY ("userId","puzzleId")
);

-- CreateIndex
CREATE UNIQUE INDEX "Hunt_creationKey_key" ON "Hunt"("creationKey");

-- CreateIndex
CREATE INDEX "Hunt_daily_shotCount_idx" ON "Hunt"("daily", "shotCount");

-- CreateIndex
CREATE INDEX "Hunt_userId_endedAt_idx" ON "Hunt"("userId", "endedAt" DESC);

-- CreateIndex
CREATE UNIQUE INDEX "Hunt_userId_daily_key" ON "Hunt"("userId", "daily");

-- CreateIndex
CREATE INDEX "Puzzle_rating_idx" ON "Puzzle"("rating");

-- CreateIndex
CREATE INDEX "PuzzleAnswer_userId_answeredAt_idx" ON "PuzzleAnswer"("userId", "answeredAt" DESC);

-- AddForeignKey
ALTER TABLE "Hunt" ADD CONSTRAINT "Hunt_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HuntReview" ADD CONSTRAINT "HuntReview_huntId_fkey" FOREIGN KEY ("huntId") REFERENCES "Hunt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Solver" ADD CONSTRAINT "Solver_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PuzzleAnswer" ADD CONSTRAINT "PuzzleAnswer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PuzzleAnswer" ADD CONSTRAINT "PuzzleAnswer_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "Puzzle"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AlterTable
ALTER TABLE "Puzzle" ADD COLUMN     "extras" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "turns" JSONB NOT NULL DEFAULT '[]';

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "plays" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateTable
CREATE TABLE "SavedSetup" (
    "id" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "rules" JSONB NOT NULL,
    "fleet" TEXT,
    "savedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SavedSetup_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SavedSetup_userId_idx" ON "SavedSetup"("userId");

-- AddForeignKey
ALTER TABLE "SavedSetup" ADD CONSTRAINT "SavedSetup_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

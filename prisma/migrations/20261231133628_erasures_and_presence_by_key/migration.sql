-- AlterTable
ALTER TABLE "Process" DROP COLUMN "reports",
ADD COLUMN     "goneAt" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Presence" (
    "key" TEXT NOT NULL,
    "processId" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("key","processId")
);

-- CreateTable
CREATE TABLE "Erasure" (
    "userId" TEXT NOT NULL,

    CONSTRAINT "Erasure_pkey" PRIMARY KEY ("userId")
);

-- AddForeignKey
ALTER TABLE "Presence" ADD CONSTRAINT "Presence_processId_fkey" FOREIGN KEY ("processId") REFERENCES "Process"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Erasure" ADD CONSTRAINT "Erasure_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

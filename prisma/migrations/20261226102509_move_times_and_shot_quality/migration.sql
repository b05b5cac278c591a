-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "at" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "Seat" ADD COLUMN     "lesson" TEXT,
ADD COLUMN     "quality" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "flag" INTEGER;

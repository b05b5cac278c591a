ALTER TYPE "UserKind" RENAME TO "OldUserKind";
CREATE TYPE "UserKind" AS ENUM ('guest', 'account', 'computer', 'bot', 'guest_bot', 'sheltered', 'deleted');
ALTER TABLE "User" ALTER COLUMN "kind" TYPE "UserKind" USING "kind"::text::"UserKind";
DROP TYPE "OldUserKind";

ALTER TYPE "CredentialKind" RENAME TO "OldCredentialKind";
CREATE TYPE "CredentialKind" AS ENUM ('cookie', 'token', 'link', 'card');
ALTER TABLE "Credential" ALTER COLUMN "kind" TYPE "CredentialKind" USING "kind"::text::"CredentialKind";
DROP TYPE "OldCredentialKind";

-- AlterTable
ALTER TABLE "Credential" ADD COLUMN     "issuerId" TEXT;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "groupId" TEXT,
ADD COLUMN     "repeatFrom" TIMESTAMP(3),
ADD COLUMN     "repeatZone" TEXT;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "friendCode" TEXT,
ADD COLUMN     "invitationId" TEXT,
ADD COLUMN     "mayMakeCards" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "Friend" (
    "userId" TEXT NOT NULL,
    "friendId" TEXT NOT NULL,
    "accepted" BOOLEAN NOT NULL,
    "since" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Friend_pkey" PRIMARY KEY ("userId","friendId")
);

-- CreateTable
CREATE TABLE "Group" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "chat" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "seasonStartedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Group_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Member" (
    "groupId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "approved" BOOLEAN NOT NULL,
    "joinedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Member_pkey" PRIMARY KEY ("groupId","userId")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "codeHash" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "usesLeft" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Friend_friendId_idx" ON "Friend"("friendId");

-- CreateIndex
CREATE UNIQUE INDEX "Group_code_key" ON "Group"("code");

-- CreateIndex
CREATE INDEX "Member_userId_idx" ON "Member"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_codeHash_key" ON "Invitation"("codeHash");

-- CreateIndex
CREATE INDEX "Tournament_groupId_createdAt_idx" ON "Tournament"("groupId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "User_friendCode_key" ON "User"("friendCode");

-- AddForeignKey
ALTER TABLE "Friend" ADD CONSTRAINT "Friend_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Friend" ADD CONSTRAINT "Friend_friendId_fkey" FOREIGN KEY ("friendId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_groupId_fkey" FOREIGN KEY ("groupId") REFERENCES "Group"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Member" ADD CONSTRAINT "Member_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

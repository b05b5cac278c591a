ALTER TABLE "User" ADD COLUMN "formerHandleKeys" TEXT[] DEFAULT ARRAY[]::TEXT[];

UPDATE "User" SET "formerHandleKeys" = ARRAY["formerHandleKey"] WHERE "formerHandleKey" IS NOT NULL;

ALTER TABLE "User" DROP COLUMN "formerHandleKey";

CREATE INDEX "User_formerHandleKeys_idx" ON "User" USING GIN ("formerHandleKeys");

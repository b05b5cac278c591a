ALTER TABLE "Game" RENAME COLUMN "lessons" TO "studiedFleets";
ALTER TABLE "Process" RENAME COLUMN "company" TO "reports";

-- Games from before there were weapons were played with none.
UPDATE "Game" SET rules = rules || '{"weapons": {"bomb": 0, "torpedo": 0, "radar": 0}}'
WHERE rules -> 'weapons' IS NULL;
UPDATE "Event" SET data = jsonb_set(data, '{rules,weapons}', '{"bomb": 0, "torpedo": 0, "radar": 0}')
WHERE version = 1 AND data #> '{rules,weapons}' IS NULL;

-- Every kept review was graded by an earlier coach, and is made again from its game or hunt.
DROP TABLE "HuntReview";
DROP TABLE "Review";

CREATE TABLE "Review" (
    "id" TEXT NOT NULL,
    "huntId" TEXT,
    "data" JSONB NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "Review_huntId_key" ON "Review"("huntId");

ALTER TABLE "Review" ADD CONSTRAINT "Review_huntId_fkey" FOREIGN KEY ("huntId") REFERENCES "Hunt"("id") ON DELETE CASCADE ON UPDATE CASCADE;

import type { ReactNode } from "react";
import { Scene } from "@/components/art/scene";
import { Sea } from "@/components/board/drawing/sea";
import { LinkCard } from "@/components/play/lobby/link-card";
import { pictureOf } from "@/components/play/lobby/mode-pictures";
import { PageWords } from "@/components/site/words/page-words";
import { DailyCard } from "@/components/train/hunt/daily-card";
import { currentTranslator, currentUser, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { decimal, labels } from "@/lib/words/formats";

export const generateMetadata = titled((t) => t("shell.section.train"));

export default async function TrainPage(): Promise<ReactNode> {
  const t = await currentTranslator();
  const user = await currentUser();
  const rating = user && (await services().puzzles.ratingOf(user.id));
  return (
    <PageWords page="/train">
      <div className="mx-auto grid max-w-3xl items-start gap-3 px-4 py-4 sm:py-7 md:grid-cols-2 md:grid-rows-[auto_auto_1fr]">
        <h1 className="text-2xl font-bold tracking-tight md:col-span-2 lg:text-4xl">
          {t("shell.section.train")}
        </h1>
        <div className="md:row-span-2">
          <DailyCard />
        </div>
        <LinkCard
          picture={<Sea display={pictureOf("arsenal")} className="size-20" />}
          href="/puzzles"
          title={t("lobby.puzzles")}
          lead={labels(
            t("lobby.puzzlesLead"),
            rating !== null && t("lobby.puzzleRating", { rating: decimal(t, rating) }),
          )}
          action={t("lobby.puzzlesAction")}
        />
        <LinkCard
          picture={<Scene vessel="cadet" className="size-20 rounded-md" />}
          href="/learn"
          title={t("lobby.learn")}
          lead={t("lobby.learnLead")}
          action={t("lobby.learnAction")}
        />
      </div>
    </PageWords>
  );
}

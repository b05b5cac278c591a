import type { ReactNode } from "react";
import { PageWords } from "@/components/site/words/page-words";
import { CourseList } from "@/components/train/learn/course-list";
import { Article } from "@/components/ui/article";
import { linkTo } from "@/components/ui/link";
import { currentTranslator, currentUserId, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("learn.title"));

export default async function LearnPage(): Promise<ReactNode> {
  const t = await currentTranslator();
  const userId = await currentUserId();
  return (
    <PageWords page="/learn">
      <Article title={t("learn.title")} lead={t("learn.lead")}>
        <CourseList stored={userId ? await services().lessons.doneBy(userId) : []} />
        <p className="text-soft">{t.rich("learn.guide", { link: linkTo("/how-to-play") })}</p>
      </Article>
    </PageWords>
  );
}

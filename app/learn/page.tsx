import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { CourseList } from "@/components/learn/course-list";
import { Article } from "@/components/ui/article";
import { linkTo } from "@/components/ui/link";
import { PageWords } from "@/components/words/page-words";
import { titled } from "@/lib/server/main/current-request";

export const generateMetadata = titled((t) => t("learn.title"));

export default function LearnPage(): ReactNode {
  const t = useWords();
  return (
    <PageWords sections={["learn"]}>
      <Article title={t("learn.title")} lead={t("learn.lead")}>
        <CourseList />
        <p className="text-soft">{t.rich("learn.guide", { link: linkTo("/how-to-play") })}</p>
      </Article>
    </PageWords>
  );
}

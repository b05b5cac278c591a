import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TOPICS, type Topic } from "@/components/learn/course";
import { LessonScreen } from "@/components/learn/lesson-screen";
import { PageWords } from "@/components/words/page-words";
import { currentWords } from "@/lib/server/main/current-request";

interface Props {
  readonly params: Promise<{ topic: string }>;
}

async function topicIn({ params }: Props): Promise<Topic> {
  const { topic } = await params;
  return TOPICS.find((each) => each === topic) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const t = await currentWords();
  return { title: t(`learn.topic.${await topicIn(props)}.title`) };
}

export default async function LessonPage(props: Props): Promise<ReactNode> {
  const topic = await topicIn(props);
  return (
    <PageWords
      sections={["aiming", "board", "fleet", "hunt", "learn", "placement", "rules", "weapons"]}
    >
      <LessonScreen key={topic} topic={topic} />
    </PageWords>
  );
}

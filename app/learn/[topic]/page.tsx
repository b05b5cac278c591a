import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { PageWords } from "@/components/site/words/page-words";
import { TOPICS, type Topic } from "@/components/train/learn/course";
import { LessonScreen } from "@/components/train/learn/lesson-screen";
import { currentTranslator } from "@/lib/server/main/current-request";

interface Props {
  readonly params: Promise<{ topic: string }>;
}

async function topicIn({ params }: Props): Promise<Topic> {
  const { topic } = await params;
  return TOPICS.find((each) => each === topic) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const t = await currentTranslator();
  return { title: t(`learn.topic.${await topicIn(props)}.title`) };
}

export default async function LessonPage(props: Props): Promise<ReactNode> {
  const topic = await topicIn(props);
  return (
    <PageWords page="/learn/[topic]">
      <LessonScreen key={topic} topic={topic} />
    </PageWords>
  );
}

"use client";

import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Link } from "@/components/ui/link";
import type { Topic } from "@/lib/server/features/lessons/protocol";
import { decimal } from "@/lib/words/formats";
import { TOPICS, topicPath } from "./course";
import { useProgress } from "./use-progress";

export function CourseList({ stored }: { stored: readonly Topic[] }): ReactNode {
  const t = useTranslator();
  const [done] = useProgress(stored);
  const next = TOPICS.find((topic) => !done.includes(topic));
  return (
    <ol className="grid gap-3 sm:grid-cols-2">
      {TOPICS.map((topic, index) => (
        <li key={topic} className="grid">
          <Link
            href={topicPath(topic)}
            className={`card flex flex-wrap items-center gap-x-3.5 p-4 ${topic === next ? "border-aim ring-1 ring-aim" : "hover:border-soft"}`}
          >
            <span
              aria-hidden="true"
              className={`grid size-9 shrink-0 place-items-center rounded-full font-bold ${done.includes(topic) ? "bg-good text-on-strong" : "bg-sea"}`}
            >
              {done.includes(topic) ? <Check size={18} /> : decimal(t, index + 1)}
            </span>
            <span className="min-w-0 flex-[1_1_8rem]">
              <b className="block">{t(`learn.topic.${topic}.title`)}</b>{" "}
              <span className="block text-sm text-soft">{t(`learn.topic.${topic}.lead`)}</span>
            </span>{" "}
            {done.includes(topic) && <span className="text-sm text-soft">{t("learn.done")}</span>}
            {topic === next && <span className="link">{t("learn.start")}</span>}
          </Link>
        </li>
      ))}
    </ol>
  );
}

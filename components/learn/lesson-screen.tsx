"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#use-words";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { labels } from "@/lib/words/formats";
import { TOPICS, type Topic, topicPath } from "./course";
import { ExerciseBoard } from "./exercise-board";
import { EXERCISES } from "./exercises";
import { HidingLesson } from "./hiding-lesson";
import { useProgress } from "./use-progress";

export function LessonScreen({ topic }: { topic: Topic }): ReactNode {
  const t = useWords();
  const [step, setStep] = useState(0);
  const [, finish] = useProgress();
  const title = t(`learn.topic.${topic}.title`);
  const lead = t("learn.place", { number: TOPICS.indexOf(topic) + 1, count: TOPICS.length });
  if (topic === "hiding")
    return (
      <HidingLesson
        title={title}
        lead={lead}
        onDone={() => finish(topic)}
        onward={<Onward topic={topic} />}
      />
    );

  const exercises = EXERCISES[topic];
  const exercise = exercises[step];
  const isLast = step === exercises.length - 1;
  return (
    exercise && (
      <ExerciseBoard
        key={step}
        title={title}
        lead={labels(
          lead,
          exercises.length > 1 && t("learn.step", { number: step + 1, count: exercises.length }),
        )}
        exercise={exercise}
        onDone={() => isLast && finish(topic)}
        onward={
          isLast ? (
            <Onward topic={topic} />
          ) : (
            <Button tone="primary" onClick={() => setStep(step + 1)}>
              {t("learn.goOn")}
            </Button>
          )
        }
      />
    )
  );
}

function Onward({ topic }: { topic: Topic }): ReactNode {
  const t = useWords();
  const next = TOPICS[TOPICS.indexOf(topic) + 1];
  return (
    <>
      <ButtonLink tone="primary" href={next ? topicPath(next) : "/"}>
        {next ? t("learn.next") : t("common.playAGame")}
      </ButtonLink>
      <ButtonLink href="/learn">{t("learn.all")}</ButtonLink>
    </>
  );
}

"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import type { Point } from "@/lib/rules";
import { labels } from "@/lib/words/formats";
import { TOPICS, type Topic, topicPath } from "./course";
import { ExerciseBoard } from "./exercise-board";
import { EXERCISES, huntAfter, isDone } from "./exercises";
import { HidingLesson } from "./hiding-lesson";
import type { LessonProps } from "./lesson-parts";
import { useLessonPlace } from "./use-lesson-place";
import { useProgress } from "./use-progress";

export function LessonScreen({ topic }: { topic: Topic }): ReactNode {
  const t = useTranslator();
  const [, finish] = useProgress();
  const lesson: LessonProps = {
    title: t(`learn.topic.${topic}.title`),
    lead: t("learn.place", { number: TOPICS.indexOf(topic) + 1, count: TOPICS.length }),
    onDone: () => finish(topic),
    onward: <Onward topic={topic} />,
  };
  return topic === "hiding" ? (
    <HidingLesson {...lesson} />
  ) : (
    <Exercises {...lesson} topic={topic} />
  );
}

interface Place {
  readonly step: number;
  /** The shots fired in this step. */
  readonly fired: readonly Point[];
  readonly isFinished: boolean;
}

const START: Place = { step: 0, fired: [], isFinished: false };

function Exercises({
  topic,
  title,
  lead,
  onDone,
  onward,
}: LessonProps & { topic: keyof typeof EXERCISES }): ReactNode {
  const t = useTranslator();
  const [{ step, fired }, setPlace] = useLessonPlace(topic, START);
  const exercises = EXERCISES[topic];
  const exercise = exercises[step];
  if (!exercise) return null;
  const isLast = step === exercises.length - 1;

  const record = (point: Point): void => {
    const shots = [...fired, point];
    const isFinished = isLast && isDone(exercise, huntAfter(exercise, shots));
    setPlace({ step, fired: shots, isFinished });
    if (isFinished) onDone();
  };

  return (
    <ExerciseBoard
      key={step}
      title={title}
      lead={labels(
        lead,
        exercises.length > 1 && t("learn.step", { number: step + 1, count: exercises.length }),
      )}
      exercise={exercise}
      hunt={huntAfter(exercise, fired)}
      onFire={record}
      onward={
        isLast ? (
          onward
        ) : (
          <Button tone="primary" onClick={() => setPlace({ ...START, step: step + 1 })}>
            {t("learn.goOn")}
          </Button>
        )
      }
    />
  );
}

function Onward({ topic }: { topic: Topic }): ReactNode {
  const t = useTranslator();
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

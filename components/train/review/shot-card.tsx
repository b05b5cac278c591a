"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { TOPIC_FOR, topicPath } from "@/components/train/learn/course";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Grade, Lesson } from "@/lib/protocol/review";
import { type Cell, covers, pointOf, type Rules, readShip, type ShipRecord } from "@/lib/rules";
import { labels, percent, sentences } from "@/lib/words/formats";
import { describeGain, explainShot, shotName } from "./explain";
import { isSound, prospectAt, type ShotInPlay } from "./subject";

interface Props {
  readonly rules: Rules;
  readonly shot: ShotInPlay;
  /** The one that this shot is shown for. */
  readonly lesson: Lesson | undefined;
  readonly lessons: readonly Lesson[];
  /** The players' names, by seat. */
  readonly names: readonly string[];
  readonly fleet: readonly ShipRecord[] | null;
  readonly tries: readonly Cell[] | null;
  readonly onRetry: (retrying: boolean) => void;
  readonly onLesson: (lesson: Lesson) => void;
}

const BORDERS: Readonly<Record<Grade, string>> = {
  best: "",
  good: "",
  weak: "border-wait",
  mistake: "border-hit",
};

/** What the coach says of one shot, or of the cell that was just tried in its place. */
export function ShotCard({
  rules,
  shot,
  lesson,
  lessons,
  names,
  fleet,
  tries,
  onRetry,
  onLesson,
}: Props): ReactNode {
  const t = useTranslator();
  const { number, grade, fault } = shot;
  const { weapon } = shot.move;
  const index = lesson ? lessons.indexOf(lesson) : -1;
  const kind = weapon && !isSound(grade) ? "weapon" : fault?.kind;
  const topic = kind && !lesson?.strike && TOPIC_FOR[kind];
  const next = lessons.length > Number(index >= 0) && lessons[(index + 1) % lessons.length];
  const tried = tries?.at(-1);
  const prospect = tried === undefined ? null : prospectAt(rules, shot.move, tried);

  function words(): [title: string, text: string] {
    if (lesson?.strike && !tries) {
      return [
        t("lesson.unused.title"),
        sentences(t("coach.weapon.unused", { left: lesson.times }), describeGain(t, lesson.strike)),
      ];
    }
    if (!tries) {
      const title = kind
        ? t(`lesson.${kind}.title`)
        : t(weapon ? "coach.weapon.wellUsed" : "coach.wellChosen");
      return [title, explainShot(t, rules, shot, names)];
    }
    if (!prospect && weapon) return [t("coach.weapon.pick"), t("lesson.weapon.advice")];
    if (!prospect)
      return [t("coach.pick"), fault ? t(`lesson.${fault.kind}.advice`) : t("coach.pickLead")];
    const { cell, chance } = prospect;
    const wouldHit = fleet?.some((ship) => covers(readShip(ship), pointOf(cell)));
    return [
      t("coach.tried", { cell, grade: t(`coach.grade.${prospect.grade}`) }),
      sentences(
        !weapon && t("coach.had", { cell, chance: percent(t, chance, !shot.move.exact) }),
        !weapon && t(wouldHit ? "coach.wouldHit" : "coach.wouldMiss"),
        isSound(prospect.grade) ? t("coach.wellDone") : t("coach.pickAgain"),
      ),
    ];
  }

  const [title, text] = words();
  const isSolved = prospect !== null && isSound(prospect.grade);
  return (
    <section
      aria-label={t("coach.label")}
      className={`card flex flex-col gap-2.5 p-3.5 md:p-4 ${BORDERS[prospect?.grade ?? grade]}`}
    >
      <div aria-live="polite" aria-atomic="true" className="md:min-h-31">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
          <b className={grade === "mistake" ? "text-danger" : ""}>
            {labels(shotName(t, rules, number), !lesson?.strike && t(`coach.grade.${grade}`))}
          </b>{" "}
          {lesson && (
            <span className="text-soft">
              {labels(
                t("coach.lessonOf", { number: index + 1, count: lessons.length }),
                lesson.times > 1 && !lesson.strike && t("coach.times", { times: lesson.times }),
              )}
            </span>
          )}
        </p>
        <h2 className="mt-0.5 text-lg font-bold tracking-tight md:text-xl">{title}</h2>
        <p className="mt-0.5 text-[0.9375rem]/snug">{text}</p>
      </div>
      <div className="flex flex-wrap gap-2 max-sm:*:flex-auto max-sm:*:px-2">
        {fault?.kind !== "rival" && (
          <Button tone={tries ? "plain" : "primary"} onClick={() => onRetry(!tries)}>
            {tries
              ? t("coach.showAnswer")
              : t(weapon || lesson?.strike ? "coach.weapon.retry" : "coach.retry")}
          </Button>
        )}
        {topic && (
          <Link
            href={topicPath(topic)}
            className="link order-last content-center py-2 text-center text-[0.9375rem] sm:ms-auto"
          >
            {t("coach.practise")}
          </Link>
        )}
        {next && (
          <Button tone={isSolved ? "primary" : "plain"} onClick={() => onLesson(next)}>
            {lesson ? t("coach.nextLesson") : t("coach.firstLesson")}
          </Button>
        )}
      </div>
    </section>
  );
}

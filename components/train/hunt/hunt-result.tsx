"use client";

import { type ReactNode, useRef } from "react";
import { useTranslator } from "#use-translator";
import { displayOf } from "@/components/board/display/display-of";
import { Board } from "@/components/board/drawing/board";
import { shapeOf } from "@/components/board/drawing/board-frame";
import { Celebration } from "@/components/play/game/celebration";
import { LessonTeaser, luckFigure, qualityFigure } from "@/components/train/review/lesson-teaser";
import { huntReviewSource, useCoaching } from "@/components/train/review/use-review";
import { ButtonLink } from "@/components/ui/button-link";
import { Figures } from "@/components/ui/figures";
import { PlayerLink } from "@/components/ui/player-name";
import { useStrayFocus } from "@/lib/client/use-stray-focus";
import { modeOf } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/schemas";
import { decimal, labels, listOf } from "@/lib/words/formats";
import { againstPar, huntName, SHOTS_IN_A_ROW } from "./hunt-words";

interface Props {
  readonly hunt: HuntView;
  readonly isOwn: boolean;
  /** Whether the last shot was fired on this page. */
  readonly endedJustNow: boolean;
  readonly streak?: number;
  /** The main button. */
  readonly action: ReactNode;
  /** More buttons, beside Review. */
  readonly links?: ReactNode;
  readonly scores?: ReactNode;
  readonly children?: ReactNode;
}

const SQUARES = {
  miss: "bg-grid",
  hit: "rounded-full! bg-hit",
  sunk: "bg-ink",
  unknown: "bg-wait",
} as const;

export function HuntResult({
  hunt,
  isOwn,
  endedJustNow,
  streak,
  action,
  links,
  scores,
  children,
}: Props): ReactNode {
  const t = useTranslator();
  const { id, rules, shots, par, fleet } = hunt;
  const coaching = useCoaching(huntReviewSource(id), 0);
  const reviewPath = `/hunt/${id}/review`;
  const beatsPar = shots.length <= Math.round(par);
  const heading = useRef<HTMLHeadingElement>(null);
  useStrayFocus(endedJustNow ? "over" : null, () => heading.current);
  const figures = [qualityFigure(t, coaching), luckFigure(t, coaching)];
  if (streak !== undefined)
    figures.push({ label: t("hunt.daysInARow", { days: streak }), value: decimal(t, streak) });

  return (
    <div
      className="mx-auto grid max-w-md grid-cols-1 items-start justify-center gap-x-10 gap-y-2.5 px-3 pt-2 pb-6 md:max-w-none md:grid-cols-[minmax(0,27rem)_minmax(0,26rem)] md:pt-5"
      style={shapeOf(rules)}
    >
      <div className="flex flex-col gap-2.5 md:order-last">
        <div className="flex flex-col text-center">
          <h1
            ref={heading}
            tabIndex={-1}
            aria-describedby="against-par"
            className="text-4xl font-bold tracking-tight outline-none"
          >
            {t("common.shots", { shots: shots.length })}
          </h1>
          <p className="eyebrow order-first">{huntName(t, hunt, modeOf(rules))}</p>
          <p id="against-par" className={`font-semibold ${beatsPar ? "text-aim" : ""}`}>
            {labels(againstPar(t, shots.length, par), t("hunt.parIs", { par: Math.round(par) }))}
          </p>
          {!isOwn && (
            <p className="flex justify-center">
              <PlayerLink player={hunt.player} />
            </p>
          )}
        </div>
        <Figures figures={figures} className="card p-2" />
        {scores}
        <section className="card px-3.5 py-2.5">
          <h2 className="eyebrow">{t("hunt.inOrder")}</h2>
          <div
            role="img"
            aria-label={t("hunt.sinkings", {
              numbers: listOf(
                t,
                shots.flatMap(({ result }, index) =>
                  result === "sunk" ? decimal(t, index + 1) : [],
                ),
              ),
            })}
            className="mt-1.5 grid gap-[3px] forced-color-adjust-none"
            style={{
              gridTemplateColumns: `repeat(${shots.length > 4 * SHOTS_IN_A_ROW ? 2 * SHOTS_IN_A_ROW : SHOTS_IN_A_ROW * 1.5}, 1fr)`,
            }}
          >
            {shots.map(({ cell, result }) => (
              <span key={cell} className={`aspect-square rounded-[3px] ${SQUARES[result]}`} />
            ))}
          </div>
        </section>
        <div className="arrive flex flex-col gap-2">
          {action}
          <div className="flex flex-wrap gap-2 *:flex-auto *:px-2">
            <ButtonLink href={reviewPath}>{t("hunt.review")}</ButtonLink>
            {links}
          </div>
        </div>
        {children}
      </div>
      <div className="flex flex-col gap-3 [--sea-height:26rem]">
        <div className="fit-board mx-auto">
          <Board
            label={t("hunt.waters")}
            display={displayOf(rules, { fleet, shots, latest: endedJustNow ? 1 : 0 })}
          />
        </div>
        {isOwn && <LessonTeaser coaching={coaching} href={reviewPath} />}
      </div>
      {endedJustNow && beatsPar && <Celebration />}
    </div>
  );
}

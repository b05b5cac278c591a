import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { type Figure, Figures } from "@/components/ui/figures";
import type { Review } from "@/lib/protocol/review";
import { atSeat, isArmed, type Seat } from "@/lib/rules";
import { decimal, sentences } from "@/lib/words/formats";
import { describeAim } from "./describe-aim";
import { luckFigure, qualityFigure } from "./lesson-teaser";
import type { ReviewSubject, ShotInPlay } from "./subject";

/** A normal variable is this many deviations above its mean one time in four. */
const QUARTILE = 0.674;

/** A fleet that takes this share more or fewer shots than usual is worth a word. */
const PLAINLY_OTHER = 0.07;

interface Props {
  readonly subject: ReviewSubject;
  readonly review: Review;
  readonly seat: Seat;
  readonly shots: readonly ShotInPlay[];
}

export function Scores({ subject, review, seat, shots }: Props): ReactNode {
  const t = useTranslator();
  const performance = atSeat(review.players, seat);
  const fired = review.moves.flatMap((move) => (move.seat === seat ? move.shots : []));
  const deviation = Math.sqrt(fired.reduce((sum, { chance }) => sum + chance * (1 - chance), 0));
  const isUsual = Math.abs(performance.luck) <= QUARTILE * deviation;
  const unusual = performance.luck > 0 ? "lucky" : "unlucky";
  const figures: Figure[] = [
    { ...qualityFigure(t, performance), note: t("coach.qualityNote") },
    { ...luckFigure(t, performance), note: t(`coach.luck.${isUsual ? "usual" : unusual}`) },
  ];
  const hidden = review.pars[seat];
  if (hidden && review.typicalPar !== null) {
    figures.push({
      label: seat === subject.viewer ? t("coach.yourHiding") : t("coach.theirHiding"),
      value: decimal(t, hidden.admiral, 1),
      note: t(isArmed(subject.rules) ? "coach.hidingInTurns" : "coach.hidingNote", {
        typical: decimal(t, review.typicalPar, 1),
      }),
    });
  }
  const ratio = hidden && review.typicalPar ? hidden.admiral / review.typicalPar : null;
  const hiding = ratio && ratio > 1 + PLAINLY_OTHER ? "well" : "usual";

  return (
    <div className="card px-3.5 py-2.5">
      <p>
        {sentences(
          describeAim(t, performance.quality),
          ratio !== null && t(`coach.hidden.${ratio < 1 - PLAINLY_OTHER ? "poorly" : hiding}`),
        )}
      </p>
      <details>
        <summary className="link py-1 text-sm">{t("coach.figures")}</summary>
        <Figures figures={figures} />
        {shots.some(({ move }) => !move.exact) && (
          <p className="mt-2 text-center text-xs text-soft">{t("review.sampled")}</p>
        )}
      </details>
    </div>
  );
}

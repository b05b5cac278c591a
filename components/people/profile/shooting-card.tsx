import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { describeAim } from "@/components/train/review/describe-aim";
import { Link } from "@/components/ui/link";
import type { ShotProgress } from "@/lib/server/features/reviews/protocol";
import { labels } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";
import { LineChart } from "./line-chart";

interface Props {
  readonly progress: ShotProgress | null;
  /** Only the player is led to the game, whose opponent may be private. */
  readonly isMine: boolean;
}

/** Shot quality over a player's latest games of one mode, and the lesson that they meet most. */
export function ShootingCard({ progress, isMine }: Props): ReactNode {
  const t = useTranslator();
  if (!progress) return null;
  const { mode, qualities, unreviewed, commonest } = progress;
  const games = qualities.length;
  const format = (share: number): string => t("common.percent.exactly", { share });
  const [first = 0, last = 0] = [qualities[0], qualities.at(-1)];
  const title = t("profile.quality");

  return (
    <section aria-label={title} className="card p-4">
      <h2 className="eyebrow">{labels(title, modeName(t, mode))}</h2>
      {games > 0 && (
        <p className="flex flex-wrap items-baseline justify-between gap-x-2">
          <b className="text-2xl">{format(qualities.reduce((sum, each) => sum + each) / games)}</b>{" "}
          <span className="text-sm text-soft">{t("profile.qualityGames", { games })}</span>
        </p>
      )}
      {games > 0 && (
        <p className="text-[0.9375rem]">
          {describeAim(t, qualities.reduce((sum, each) => sum + each) / games)}
        </p>
      )}
      {games > 1 && (
        <LineChart
          label={t("profile.qualityChart", { first: format(first), last: format(last) })}
          points={qualities}
          scale={[0, 1]}
          format={format}
        />
      )}
      {unreviewed > 0 && (
        <p className="mt-2 text-sm text-soft">{t("profile.unreviewed", { games: unreviewed })}</p>
      )}
      {commonest && (
        <div className="mt-3 border-t border-line pt-3 text-[0.9375rem]">
          <h3 className="text-sm text-soft">
            {t("profile.commonest", { games: commonest.games })}
          </h3>
          {isMine ? (
            <Link
              href={`/game/${commonest.latestGameId}/review?seat=${commonest.seat}`}
              className="link"
            >
              {t(`lesson.${commonest.kind}.title`)}
            </Link>
          ) : (
            <p className="font-semibold">{t(`lesson.${commonest.kind}.title`)}</p>
          )}
          <p>{t(`lesson.${commonest.kind}.advice`)}</p>
        </div>
      )}
    </section>
  );
}

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { allPoints, formatCell, type Size } from "@/lib/rules";
import { type Habits, OPENING_SHOTS } from "@/lib/server/features/profiles/protocol";
import { listOf } from "@/lib/words/formats";

export function HeatMaps({ boards }: { boards: readonly Habits[] }): ReactNode {
  const t = useTranslator();
  if (boards.length === 0) return null;
  return (
    <section aria-label={t("profile.habits")} className="card flex flex-col gap-3 p-4">
      <h2 className="eyebrow">{t("profile.habitsTitle")}</h2>
      {boards.map(({ rows, columns, games, hiding, opening }) => (
        <div key={`${rows} ${columns}`} className="grid grid-cols-2 gap-x-3 gap-y-2">
          <HeatMap title={t("profile.hiding")} size={{ rows, columns }} counts={hiding} />
          <HeatMap
            title={t("profile.opening", { shots: OPENING_SHOTS })}
            size={{ rows, columns }}
            counts={opening}
          />
          <p className="col-span-2 text-sm text-soft">
            {t("profile.habitsNote", { games, rows, columns })}
          </p>
        </div>
      ))}
    </section>
  );
}

function HeatMap({
  title,
  size,
  counts,
}: {
  title: string;
  size: Size;
  counts: readonly number[];
}): ReactNode {
  const points = allPoints(size);
  const t = useTranslator();
  const most = Math.max(...counts, 1);
  const favourites = points
    .filter((_, index) => counts[index] === most)
    .slice(0, 5)
    .map(formatCell);
  return (
    <figure>
      <svg
        role="img"
        aria-label={t("profile.mostOften", {
          count: favourites.length,
          cells: listOf(t, favourites),
        })}
        viewBox={`0 0 ${10 * size.columns} ${10 * size.rows}`}
      >
        {points.map((point, index) => (
          <rect
            key={formatCell(point)}
            x={point.column * 10 + 0.5}
            y={point.row * 10 + 0.5}
            width={9}
            height={9}
            rx={1.5}
            fillOpacity={(0.08 + (0.92 * (counts[index] ?? 0)) / most).toFixed(2)}
            className="fill-aim"
          />
        ))}
      </svg>
      <figcaption className="mt-1.5 text-center text-sm">{title}</figcaption>
    </figure>
  );
}

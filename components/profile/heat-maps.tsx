import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { allPoints, formatCell, PRESETS } from "@/lib/rules";
import { type Habits, OPENING_SHOTS } from "@/lib/server/features/profiles/protocol";
import { listOf } from "@/lib/words/formats";

const POINTS = allPoints(PRESETS.classic);

export function HeatMaps({ habits }: { habits: Habits }): ReactNode {
  const t = useWords();
  if (habits.games === 0) return null;
  return (
    <section aria-label={t("profile.habits")} className="card flex flex-col gap-3 p-4">
      <h2 className="eyebrow">{t("profile.habitsTitle")}</h2>
      <div className="grid grid-cols-2 gap-3">
        <HeatMap title={t("profile.hiding")} counts={habits.hiding} />
        <HeatMap title={t("profile.opening", { shots: OPENING_SHOTS })} counts={habits.opening} />
      </div>
      <p className="text-sm text-soft">{t("profile.habitsNote", { games: habits.games })}</p>
    </section>
  );
}

function HeatMap({ title, counts }: { title: string; counts: readonly number[] }): ReactNode {
  const t = useWords();
  const most = Math.max(...counts, 1);
  const favourites = POINTS.filter((_, index) => counts[index] === most)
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
        viewBox="0 0 100 100"
      >
        {POINTS.map((point, index) => (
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

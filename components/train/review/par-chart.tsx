import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { PAR_LEVELS, type Par } from "@/lib/protocol/review";
import { decimal } from "@/lib/words/formats";

interface Props {
  readonly par: Par;
  readonly shooter: string;
  readonly shots: number;
  readonly inTurns: boolean;
  readonly sankAll: boolean;
}

/** A shooter's count beside what each level needs for the same fleet. */
export function ParChart({ par, shooter, shots, inTurns, sankAll }: Props): ReactNode {
  const t = useTranslator();
  const levels = PAR_LEVELS.map((level) => ({
    key: level,
    name: t(`names.level.${level}`),
    shots: par[level],
    text: decimal(t, par[level]),
  }));
  const own = {
    key: "own",
    name: shooter,
    shots,
    text: sankAll ? decimal(t, shots) : t("coach.unfinished", { shots }),
  };
  const rows = [own, ...levels];
  const most = Math.max(...rows.map((row) => row.shots));
  const title = t(inTurns ? "coach.parInTurns" : "coach.par");
  return (
    <section aria-label={title} className="card px-3.5 py-3 md:px-4">
      <h2 className="eyebrow">{title}</h2>
      <dl className="mt-2 grid grid-cols-[fit-content(35%)_minmax(0,1fr)] items-center gap-x-3 gap-y-1 text-sm">
        {rows.map((row) => (
          <div key={row.key} className={`contents ${row === own ? "font-bold" : ""}`}>
            <dt className="truncate">{row.name}</dt>
            <dd className="flex items-center gap-2">
              <span
                style={{ width: `${(75 * row.shots) / most}%` }}
                className={`h-2.5 rounded-full forced-color-adjust-none ${row === own ? "bg-aim" : "bg-hull/60"}`}
              />
              <span className="tabular-nums">{row.text}</span>
            </dd>
          </div>
        ))}
      </dl>
      <p className="mt-2 text-xs text-soft">{t("coach.parNote")}</p>
    </section>
  );
}

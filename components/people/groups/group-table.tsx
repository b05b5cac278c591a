import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { DataTable } from "@/components/ui/data-table";
import { Link } from "@/components/ui/link";
import { PlayerLink } from "@/components/ui/player-name";
import type { Period } from "@/lib/server/features/groups/protocol";
import { groupPath, MEDAL_POINTS, PERIODS } from "@/lib/server/features/groups/protocol";
import type { GroupView, Table } from "@/lib/server/features/groups/schemas";
import { decimal } from "@/lib/words/formats";

interface Props {
  readonly group: GroupView;
  readonly table: Table;
  readonly period: Period;
  readonly viewer: string;
}

const FIGURES = ["games", "wins", "medals"] as const;

export function GroupTable({ group, table, period, viewer }: Props): ReactNode {
  const t = useTranslator();
  // Until a leader starts a season, it is all time.
  const periods = PERIODS.filter((each) => each !== "season" || group.seasonStartedAt !== null);
  const current = periods.includes(period) ? period : "all";
  const [first, second, third] = MEDAL_POINTS;

  return (
    <>
      <nav aria-label={t("group.periods")} className="flex flex-wrap gap-x-5 text-sm">
        {periods.map((each) => (
          <Link
            key={each}
            href={`${groupPath(group)}?period=${each}`}
            scroll={false}
            aria-current={each === current}
            className="py-1.5 font-semibold text-soft hover:text-ink aria-[current=true]:border-b-2 aria-[current=true]:border-aim aria-[current=true]:text-ink"
          >
            {t(`group.period.${each}`)}
          </Link>
        ))}
      </nav>
      <p className="text-sm text-soft">{t("group.scoring", { first, second, third })}</p>
      <DataTable label={t("group.tab.table")}>
        <thead className="eyebrow">
          <tr>
            <th>{t("tournament.rank")}</th>
            <th className="w-full text-start">{t("tournament.player")}</th>
            {FIGURES.map((figure) => (
              <th key={figure} className={`text-end ${figure === "wins" ? "" : "max-sm:hidden"}`}>
                {t(`group.column.${figure}`)}
              </th>
            ))}
            <th className="text-end">{t("tournament.points")}</th>
          </tr>
        </thead>
        <tbody>
          {table.standings.map((standing) => (
            <tr
              key={standing.handle}
              className={`border-t border-line ${standing.handle === viewer ? "bg-aim/8" : ""}`}
            >
              <td className="text-soft">{standing.points > 0 && decimal(t, standing.rank)}</td>
              <td className="min-w-24 wrap-anywhere *:whitespace-normal!">
                <PlayerLink player={standing} isKnown />
              </td>
              {FIGURES.map((figure) => (
                <td
                  key={figure}
                  className={`text-end text-soft ${figure === "wins" ? "" : "max-sm:hidden"}`}
                >
                  {decimal(t, standing[figure])}
                </td>
              ))}
              <td className="text-end text-lg font-bold">{decimal(t, standing.points)}</td>
            </tr>
          ))}
        </tbody>
      </DataTable>
    </>
  );
}

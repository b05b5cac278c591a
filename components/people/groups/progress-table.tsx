import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { buttonClass } from "@/components/ui/button-style";
import { DataTable } from "@/components/ui/data-table";
import { PlayerLink } from "@/components/ui/player-name";
import { numbersIn } from "@/components/ui/select";
import { StatusDot } from "@/components/ui/status-dot";
import type { Progress } from "@/lib/server/features/groups/schemas";
import { decimal, percent } from "@/lib/words/formats";

const NONE = "–";

export function ProgressTable({
  id,
  progress: { members, lessons },
}: {
  id: string;
  progress: Progress;
}): ReactNode {
  const t = useTranslator();
  return (
    <>
      <DataTable label={t("group.tab.progress")}>
        <thead className="eyebrow">
          <tr>
            <th className="w-2/5 text-start">{t("tournament.player")}</th>
            {(["lessons", "puzzleRating", "games", "quality"] as const).map((column) => (
              <th key={column} className="text-end sm:whitespace-nowrap">
                {t(`group.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <tr key={member.handle} className="border-t border-line text-end">
              <td className="min-w-28 text-start wrap-anywhere *:whitespace-normal!">
                <PlayerLink player={member} isKnown />
              </td>
              <td>
                <span
                  role="img"
                  aria-label={t("group.lessonsDone", { done: member.lessons, all: lessons })}
                  className="flex justify-end gap-1"
                >
                  {numbersIn({ min: 1, max: lessons }).map((lesson) => (
                    <StatusDot key={lesson} state={lesson <= member.lessons ? "on" : "off"} />
                  ))}
                </span>
              </td>
              <td>{member.puzzleRating === null ? NONE : decimal(t, member.puzzleRating)}</td>
              <td>{decimal(t, member.games)}</td>
              <td>{member.quality === null ? NONE : percent(t, member.quality)}</td>
            </tr>
          ))}
        </tbody>
      </DataTable>
      <p className="text-sm text-soft">{t("group.progressNote")}</p>
      <a
        href={`/api/v1/groups/${id}/progress.csv`}
        download
        className={buttonClass({ className: "self-start" })}
      >
        {t("group.csv")}
      </a>
    </>
  );
}

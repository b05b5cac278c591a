import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { Figures } from "@/components/ui/figures";
import { TimeOfDay } from "@/components/ui/time-of-day";
import type { Overview } from "@/lib/server/features/hosting/schemas";
import { decimal } from "@/lib/words/formats";
import { RestartTools } from "./restart-tools";

export function SiteOverview({ overview }: { overview: Overview }): ReactNode {
  const t = useTranslator();
  const { online, version, databaseBytes, lastBackupAt, restartAt, days } = overview;
  const size = Math.ceil(databaseBytes / 1e6).toLocaleString(t.locale, {
    style: "unit",
    unit: "megabyte",
  });
  const lastBackup =
    lastBackupAt === null ? (
      t("admin.never")
    ) : (
      <TimeOfDay time={lastBackupAt} className="text-2xl! whitespace-normal! text-ink!" />
    );
  const dayOf = (date: string): string =>
    new Date(date).toLocaleDateString(t.locale, {
      weekday: "short",
      day: "numeric",
      month: "short",
      timeZone: "UTC",
    });
  return (
    <>
      <Figures
        className="card gap-y-3 p-4 *:min-w-28"
        figures={[
          { label: t("admin.online"), value: decimal(t, online) },
          { label: t("admin.database"), value: size },
          { label: t("admin.lastBackup"), value: lastBackup },
          { label: t("admin.version"), value: version },
        ]}
      />
      <Section title={t("admin.restart")} lead={t("admin.restartLead")}>
        <RestartTools at={restartAt} />
      </Section>
      <Section title={t("admin.byDay")}>
        <table className="w-full table-fixed text-end text-sm tabular-nums wrap-anywhere">
          <thead className="text-soft">
            <tr className="*:pb-1 *:text-end *:font-medium">
              <th scope="col" className="text-start!">
                {t("admin.day")}
              </th>
              <th scope="col">{t("admin.players")}</th>
              <th scope="col">{t("admin.newPlayers")}</th>
              <th scope="col">{t("admin.gamesBegun")}</th>
            </tr>
          </thead>
          <tbody>
            {days.map(({ date, players, newPlayers, games }) => (
              <tr key={date} className="border-t border-line *:py-1.5">
                <th scope="row" className="text-start font-medium">
                  {dayOf(date)}
                </th>
                <td>{decimal(t, players)}</td>
                <td>{decimal(t, newPlayers)}</td>
                <td>{decimal(t, games)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
    </>
  );
}

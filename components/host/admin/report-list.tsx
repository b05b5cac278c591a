import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { Pager } from "@/components/ui/pager";
import type { Page } from "@/lib/protocol/site";
import type { Report } from "@/lib/server/features/moderation/schemas";
import { ReportCard } from "./report-card";

export function ReportList({
  status,
  reports,
}: {
  status: "open" | "closed";
  reports: Page<Report>;
}): ReactNode {
  const t = useTranslator();
  return (
    <div className="flex flex-col gap-3">
      <div className="flex gap-2">
        {(["open", "closed"] as const).map((each) => (
          <ButtonLink
            key={each}
            size="small"
            tone={each === status ? "primary" : "plain"}
            aria-current={each === status}
            href={`/admin?status=${each}`}
          >
            {t(`admin.status.${each}`)}
          </ButtonLink>
        ))}
      </div>
      {reports.items.length === 0 && <p className="text-soft">{t("admin.noReports")}</p>}
      {reports.items.map((report) => (
        <ReportCard key={report.id} report={report} />
      ))}
      <Pager page={reports} query={{ status }} />
    </div>
  );
}

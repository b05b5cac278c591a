import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Link } from "@/components/ui/link";

export const ADMIN_TABS = ["reports", "players", "members", "lists", "site", "record"] as const;

export function AdminTabs({
  current,
  openReports,
}: {
  current: (typeof ADMIN_TABS)[number];
  openReports: number;
}): ReactNode {
  const t = useTranslator();
  return (
    <nav
      aria-label={t("admin.title")}
      className="-mt-3 flex flex-wrap gap-x-5 border-b border-line"
    >
      {ADMIN_TABS.map((tab) => (
        <Link
          key={tab}
          href={`/admin?tab=${tab}`}
          aria-current={tab === current ? "page" : undefined}
          className="-mb-px py-2.5 font-semibold text-soft hover:text-ink aria-[current=page]:border-b-2 aria-[current=page]:border-aim aria-[current=page]:text-ink"
        >
          {t(`admin.tab.${tab}`, { open: openReports })}
        </Link>
      ))}
    </nav>
  );
}

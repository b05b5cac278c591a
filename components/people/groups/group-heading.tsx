import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { Link } from "@/components/ui/link";
import { groupPath } from "@/lib/server/features/groups/protocol";
import type { GroupView } from "@/lib/server/features/groups/schemas";
import { labels } from "@/lib/words/formats";
export const GROUP_TABS = ["table", "progress", "tournaments", "members", "settings"] as const;
type Tab = (typeof GROUP_TABS)[number];

export function tabsFor({ role }: GroupView): readonly Tab[] {
  return role === "leader" ? GROUP_TABS : ["table", "tournaments", "members"];
}

export function GroupHeading({
  group,
  isChild,
}: {
  group: GroupView;
  isChild: boolean;
}): ReactNode {
  const t = useTranslator();
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <div className="min-w-0">
        <h1 className="text-3xl font-bold tracking-tight wrap-anywhere sm:text-4xl">
          <bdi>{group.name}</bdi>
        </h1>
        <p className="text-sm text-soft">
          {labels(
            t("group.members", { count: group.members.length }),
            t(`group.chat.${group.chat}`),
          )}
        </p>
      </div>
      <div className="flex flex-wrap gap-2 max-sm:grow max-sm:*:grow">
        {group.role === "leader" && (
          <ButtonLink href={`${groupPath(group)}/cards`}>{t("group.addChildren")}</ButtonLink>
        )}
        {!isChild && (
          <ButtonLink href={`/tournaments/new?group=${group.id}`}>
            {t("newTournament.title")}
          </ButtonLink>
        )}
      </div>
    </div>
  );
}

export function GroupTabs({ group, current }: { group: GroupView; current: Tab }): ReactNode {
  const t = useTranslator();
  return (
    <nav aria-label={t("group.sections")} className="mt-1 flex flex-wrap gap-2">
      {tabsFor(group).map((tab) => (
        <Link
          key={tab}
          href={`${groupPath(group)}?tab=${tab}`}
          scroll={false}
          aria-current={tab === current}
          className="chip bg-card"
        >
          {t(`group.tab.${tab}`)}
        </Link>
      ))}
    </nav>
  );
}

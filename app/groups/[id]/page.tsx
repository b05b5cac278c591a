import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { TournamentList } from "@/components/events/tournament/tournament-list";
import {
  GROUP_TABS,
  GroupHeading,
  GroupTabs,
  tabsFor,
} from "@/components/people/groups/group-heading";
import { GroupMembers } from "@/components/people/groups/group-members";
import { GroupNow } from "@/components/people/groups/group-now";
import { GroupSettings } from "@/components/people/groups/group-settings";
import { GroupTable } from "@/components/people/groups/group-table";
import { ProgressTable } from "@/components/people/groups/progress-table";
import { PageWords } from "@/components/site/words/page-words";
import { Pager } from "@/components/ui/pager";
import { pageNumber } from "@/lib/protocol/commands";
import { identityOf, isSheltered } from "@/lib/protocol/players";
import { PERIODS } from "@/lib/server/features/groups/protocol";
import type { GroupView } from "@/lib/server/features/groups/schemas";
import {
  currentOptions,
  currentShareAddress,
  currentTranslator,
  currentUser,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import type { User } from "@/lib/server/platform/users";
export const generateMetadata = titled((t) => t("shell.section.groups"), { robots: "noindex" });

interface Props {
  readonly params: Promise<{ id: string }>;
  readonly searchParams: Promise<object>;
}

const groupQuery = z.object({
  tab: z.enum(GROUP_TABS).catch("table"),
  period: z.enum(PERIODS).catch("season"),
  page: pageNumber.catch(1),
});

export default async function GroupPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { id } = await params;
  const user = (await currentUser()) ?? notFound();
  const { groups, tournaments } = services();
  const group = (await groups.find(id, user)) ?? notFound();
  const query = groupQuery.parse(await searchParams);
  const tab = tabsFor(group).includes(query.tab) ? query.tab : "table";

  return (
    <PageWords page="/groups/[id]">
      <div className="mx-auto flex max-w-4xl flex-col gap-3 px-4 py-5 sm:px-6 sm:py-7">
        <GroupHeading group={group} isChild={isSheltered(user)} />
        <GroupNow
          key={`${group.members.length} ${group.waiting.length}`}
          initial={group}
          me={identityOf(user)}
          tournaments={await tournaments.ofGroup(id, 1, user)}
        />
        <GroupTabs group={group} current={tab} />
        {await contentsOf(group, user, { ...query, tab })}
      </div>
    </PageWords>
  );
}

async function contentsOf(
  group: GroupView,
  user: User,
  { tab, period, page }: z.output<typeof groupQuery>,
): Promise<ReactNode> {
  const t = await currentTranslator();
  const { groups, tournaments } = services();
  switch (tab) {
    case "table":
      return (
        <GroupTable
          group={group}
          period={period}
          viewer={user.handle}
          table={await groups.table(group.id, user, period)}
        />
      );
    case "progress":
      return <ProgressTable id={group.id} progress={await groups.progress(group.id, user)} />;
    case "tournaments": {
      const held = await tournaments.ofGroup(group.id, page, user);
      return (
        <div>
          {held.items.length === 0 && <p className="text-soft">{t("group.noTournaments")}</p>}
          <TournamentList label={t("group.tab.tournaments")} tournaments={held.items} />
          <Pager page={held} query={{ tab }} />
        </div>
      );
    }
    case "members": {
      const others = (await groups.of(user.id)).groups.filter(
        ({ id, role }) => role === "leader" && id !== group.id,
      );
      return (
        <GroupMembers
          group={group}
          me={identityOf(user)}
          otherGroups={others}
          membersOnly={services().settings.membersOnly}
          options={await currentOptions()}
          address={await currentShareAddress()}
        />
      );
    }
    case "settings":
      return <GroupSettings group={group} />;
  }
}

import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { ActionRecord } from "@/components/host/admin/action-record";
import { ADMIN_TABS, AdminTabs } from "@/components/host/admin/admin-tabs";
import { Invitations } from "@/components/host/admin/invitations";
import { PublicLists } from "@/components/host/admin/public-lists";
import { ReportList } from "@/components/host/admin/report-list";
import { SiteOverview } from "@/components/host/admin/site-overview";
import { MemberList, SubjectList } from "@/components/host/admin/subject-list";
import { PageWords } from "@/components/site/words/page-words";
import { Article } from "@/components/ui/article";
import { pageNumber } from "@/lib/protocol/commands";
import { line } from "@/lib/protocol/text";
import {
  currentCaller,
  currentShareAddress,
  currentTranslator,
  currentUser,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("admin.title"), { robots: "noindex" });

const adminQuery = z.object({
  tab: z.enum(ADMIN_TABS).catch("reports"),
  status: z.enum(["open", "closed"]).catch("open"),
  name: line(0, 40).catch(""),
  page: pageNumber.catch(1),
});

export default async function AdminPage({
  searchParams,
}: {
  searchParams: Promise<object>;
}): Promise<ReactNode> {
  const t = await currentTranslator();
  const caller = (await currentCaller()) ?? redirect("/signin?next=/admin");
  if (!caller.isAdmin) notFound();
  const query = adminQuery.parse(await searchParams);
  return (
    <PageWords page="/admin">
      <Article title={t("admin.title")}>
        <AdminTabs
          current={query.tab}
          openReports={await services().moderation.countOpenReports()}
        />
        {await contentsOf(query)}
      </Article>
    </PageWords>
  );
}

async function contentsOf({
  tab,
  status,
  name,
  page,
}: z.output<typeof adminQuery>): Promise<ReactNode> {
  const { moderation, hosting, invitations, lobby, settings, tournaments } = services();
  switch (tab) {
    case "reports":
      return <ReportList status={status} reports={await moderation.reports(status, page)} />;
    case "players":
      return <SubjectList name={name} subjects={await moderation.findSubjects(name, page)} />;
    case "members":
      return (
        <>
          {settings.membersOnly && (
            <Invitations
              invitations={await invitations.list()}
              address={await currentShareAddress()}
            />
          )}
          <MemberList members={await moderation.members(page)} membersOnly={settings.membersOnly} />
        </>
      );
    case "lists":
      return (
        <PublicLists
          games={await lobby.listedGames(page, await currentUser())}
          tournaments={await tournaments.forAdmins(page)}
        />
      );
    case "site":
      return <SiteOverview overview={await hosting.overview()} />;
    case "record":
      return <ActionRecord actions={await moderation.actions(page)} />;
  }
}

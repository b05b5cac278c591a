import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { GroupCards } from "@/components/people/groups/group-cards";
import { NewGroup } from "@/components/people/groups/new-group";
import { PageWords } from "@/components/site/words/page-words";
import { Article, Section } from "@/components/ui/article";
import { ButtonLink } from "@/components/ui/button-link";
import { CodeForm } from "@/components/ui/code-form";
import { isSheltered } from "@/lib/protocol/players";
import { groupPath } from "@/lib/server/features/groups/protocol";
import { currentTranslator, currentUser, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { codeAtEndOf } from "@/lib/server/platform/ids";
export const generateMetadata = titled((t) => t("shell.section.groups"));

export default async function GroupsPage({
  searchParams,
}: {
  searchParams: Promise<{ code?: string }>;
}): Promise<ReactNode> {
  const t = await currentTranslator();
  const code = codeAtEndOf(`${(await searchParams).code ?? ""}`);
  if (code) redirect(`/groups/join/${encodeURIComponent(code)}`);
  const user = await currentUser();
  const { groups, waitingFor } = user
    ? await services().groups.of(user.id)
    : { groups: [], waitingFor: 0 };
  const isChild = isSheltered(user);
  if (isChild && groups[0]) redirect(groupPath(groups[0]));

  return (
    <PageWords page="/groups">
      <Article
        title={t("shell.section.groups")}
        lead={t(isChild ? "group.childAlone" : "group.lead")}
        narrow
      >
        <div className="flex flex-col gap-2 empty:hidden">
          <GroupCards groups={groups} />
          {waitingFor > 0 && <p className="font-medium">{t("group.youWait")}</p>}
        </div>
        {!isChild && (
          <>
            <Section title={t("group.joinTitle")}>
              <CodeForm label={t("group.code")} />
            </Section>
            <Section
              title={t("group.createTitle")}
              lead={user?.kind !== "account" && t("error.cannot_target.leader_needs_account")}
            >
              {user?.kind === "account" ? (
                <NewGroup />
              ) : (
                <ButtonLink href="/signup?next=/groups" tone="primary">
                  {t("common.signUp")}
                </ButtonLink>
              )}
            </Section>
          </>
        )}
      </Article>
    </PageWords>
  );
}

import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { JoinGroup } from "@/components/people/groups/join-group";
import { PageWords } from "@/components/site/words/page-words";
import { ButtonLink } from "@/components/ui/button-link";
import { Panel } from "@/components/ui/panel";
import { isFailure } from "@/lib/protocol/errors";
import { isSheltered } from "@/lib/protocol/players";
import { groupPath } from "@/lib/server/features/groups/protocol";
import {
  currentAddress,
  currentPlayingAs,
  currentTranslator,
  currentUser,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { wordProblem } from "@/lib/words/problems";
export const generateMetadata = titled((t) => t("group.joinTitle"), { robots: "noindex" });

export default async function JoinGroupPage({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const t = await currentTranslator();
  const { code } = await params;
  const user = await currentUser();
  if (isSheltered(user)) redirect("/groups");
  const { groups } = services();
  const group = await groups.named(code, await currentAddress());
  if (!isFailure(group) && (await groups.find(group.id, user))) redirect(groupPath(group));

  return (
    <PageWords page="/groups/join/[code]">
      {isFailure(group) ? (
        <Panel title={t("group.joinTitle")} lead={wordProblem(t, group.error)}>
          <ButtonLink href="/groups">{t("common.tryAgain")}</ButtonLink>
        </Panel>
      ) : (
        <JoinGroup code={code} name={group.name} entrant={await currentPlayingAs()} />
      )}
    </PageWords>
  );
}

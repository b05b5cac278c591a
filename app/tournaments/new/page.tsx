import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TournamentForm } from "@/components/events/tournament/tournament-form";
import { PageWords } from "@/components/site/words/page-words";
import { Article } from "@/components/ui/article";
import { isolated } from "@/lib/protocol/visible-text";
import {
  currentOptions,
  currentTranslator,
  currentUser,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
export const generateMetadata = titled((t) => t("newTournament.title"));

export default async function NewTournamentPage({
  searchParams,
}: {
  searchParams: Promise<{ group?: string }>;
}): Promise<ReactNode> {
  const t = await currentTranslator();
  const user = await currentUser();
  const groupId = (await searchParams).group;
  const group = groupId ? ((await services().groups.find(`${groupId}`, user)) ?? notFound()) : null;

  return (
    <PageWords page="/tournaments/new">
      <Article
        title={t("newTournament.title")}
        lead={group && t("newTournament.forGroup", { name: isolated(group.name) })}
        narrow
      >
        <TournamentForm
          signedIn={user !== null}
          initialOptions={await currentOptions()}
          group={group?.id}
        />
      </Article>
    </PageWords>
  );
}

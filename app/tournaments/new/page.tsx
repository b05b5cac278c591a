import type { ReactNode } from "react";
import { TournamentForm } from "@/components/events/tournament/tournament-form";
import { PageWords } from "@/components/site/words/page-words";
import { Article } from "@/components/ui/article";
import {
  currentOptions,
  currentTranslator,
  currentUser,
  titled,
} from "@/lib/server/main/current-request";

export const generateMetadata = titled((t) => t("newTournament.title"));

export default async function NewTournamentPage(): Promise<ReactNode> {
  const t = await currentTranslator();
  return (
    <PageWords page="/tournaments/new">
      <Article title={t("newTournament.title")} narrow>
        <TournamentForm
          signedIn={(await currentUser()) !== null}
          initialOptions={await currentOptions()}
        />
      </Article>
    </PageWords>
  );
}

import type { ReactNode } from "react";
import { TournamentForm } from "@/components/tournament/tournament-form";
import { Article } from "@/components/ui/article";
import { PageWords } from "@/components/words/page-words";
import {
  currentOptions,
  currentUser,
  currentWords,
  titled,
} from "@/lib/server/main/current-request";

export const generateMetadata = titled((t) => t("newTournament.title"));

export default async function NewTournamentPage(): Promise<ReactNode> {
  const t = await currentWords();
  return (
    <PageWords sections={["editor", "newTournament", "options", "rules", "tournament"]}>
      <Article title={t("newTournament.title")} narrow>
        <TournamentForm
          signedIn={(await currentUser()) !== null}
          initialOptions={await currentOptions()}
        />
      </Article>
    </PageWords>
  );
}

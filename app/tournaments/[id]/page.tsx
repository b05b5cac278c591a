import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { linkPreview } from "@/components/preview/link-preview";
import { TournamentScreen } from "@/components/tournament/tournament-screen";
import { describeTerms } from "@/components/tournament/tournament-words";
import { PageWords } from "@/components/words/page-words";
import {
  currentPlayingAs,
  currentShareAddress,
  currentWords,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await currentWords();
  const tournament = (await services().tournaments.find((await params).id)) ?? notFound();
  return {
    ...linkPreview(t, tournament.name, describeTerms(t, tournament)),
    robots: tournament.listed ? null : "noindex",
  };
}

export default async function TournamentPage({ params }: Props): Promise<ReactNode> {
  const tournament = (await services().tournaments.find((await params).id)) ?? notFound();
  return (
    <PageWords
      sections={["copy", "fleet", "organiser", "ownName", "rules", "share", "tournament", "watch"]}
    >
      <TournamentScreen
        key={tournament.id}
        initial={tournament}
        entrant={await currentPlayingAs()}
        address={await currentShareAddress()}
      />
    </PageWords>
  );
}

import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TournamentScreen } from "@/components/events/tournament/tournament-screen";
import { describeTerms } from "@/components/events/tournament/tournament-words";
import { linkPreview } from "@/components/site/preview/link-preview";
import { PageWords } from "@/components/site/words/page-words";
import {
  currentCaller,
  currentPlayingAs,
  currentShareAddress,
  currentTranslator,
  currentUser,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await currentTranslator();
  const tournament =
    (await services().tournaments.find((await params).id, await currentCaller())) ?? notFound();
  return {
    ...linkPreview(t, tournament.name, describeTerms(t, tournament)),
    robots: tournament.listed ? null : "noindex",
  };
}

export default async function TournamentPage({ params }: Props): Promise<ReactNode> {
  const tournament =
    (await services().tournaments.find((await params).id, await currentCaller())) ?? notFound();
  const user = await currentUser();
  const groups = user && tournament.group ? (await services().groups.of(user.id)).groups : [];

  return (
    <PageWords page="/tournaments/[id]">
      <TournamentScreen
        key={tournament.id}
        initial={tournament}
        isOrganiser={
          user !== null && (await services().tournaments.mayOrganise(tournament.id, user))
        }
        group={groups.find(({ id }) => id === tournament.group)}
        entrant={await currentPlayingAs()}
        address={await currentShareAddress()}
      />
    </PageWords>
  );
}

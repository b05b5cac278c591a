import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import { cache, type ReactNode } from "react";
import { SafetyProvider } from "@/components/people/safety/safety-provider";
import { matchTitle } from "@/components/play/game/narration";
import { reviewPath } from "@/components/play/game/review-path";
import { setupName } from "@/components/play/game/rule-words";
import { OnlineGame } from "@/components/play/online-game/online-game";
import { linkPreview } from "@/components/site/preview/link-preview";
import { PageWords } from "@/components/site/words/page-words";
import { levelOf } from "@/lib/protocol/levels";
import type { Snapshot } from "@/lib/protocol/socket";
import { isTable, rivalOf } from "@/lib/rules";
import {
  currentIdentity,
  currentSafety,
  currentShareAddress,
  currentTranslator,
  currentUser,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ move?: string | string[] }>;
}

const loadGame = cache(async (id: string): Promise<Snapshot> => {
  const user = await currentUser();
  return (await services().games.snapshot(id, user)) ?? notFound();
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await currentTranslator();
  const { view } = await loadGame((await params).id);
  const description = t(view.outcome ? "meta.replay" : "meta.watch", { setup: setupName(t, view) });
  const picture = `/game/${view.id}/picture.png?version=${view.version}`;
  return {
    ...linkPreview(t, matchTitle(t, view), description, picture),
    robots: view.listed ? null : "noindex",
  };
}

export default async function GamePage({ params, searchParams }: Props): Promise<ReactNode> {
  const snapshot = await loadGame((await params).id);
  const { id, seat, players, rules } = snapshot.view;
  const { move } = await searchParams;
  if (/^\d+$/.test(`${move}`) && (snapshot.view.outcome?.winner ?? null) !== null)
    redirect(`${reviewPath(snapshot.view)}?move=${move}`);
  const user = await currentUser();
  const level =
    seat !== null && !isTable({ players }) && levelOf(players[rivalOf({ players }, seat)]);
  const mustPlace = user && seat !== null && !players[seat]?.ready && !snapshot.view.outcome;
  return (
    <PageWords page="/game/[id]">
      <SafetyProvider safety={await currentSafety()}>
        <OnlineGame
          key={id}
          initial={snapshot}
          me={await currentIdentity()}
          address={await currentShareAddress()}
          wouldBeFirstWin={Boolean(
            user && level && (await services().profiles.wouldBeFirstWin(user.id, level, id)),
          )}
          suggestedFleet={
            mustPlace ? await services().fleets.run(user.id, "drawFleet", rules) : null
          }
        />
      </SafetyProvider>
    </PageWords>
  );
}

import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { GameScreen } from "@/components/game/game-screen";
import { matchTitle } from "@/components/game/narration";
import { setupName } from "@/components/game/rule-words";
import { unfurl } from "@/components/preview/unfurl";
import type { Snapshot } from "@/lib/protocol/socket";
import {
  currentIdentity,
  currentShareAddress,
  currentUser,
} from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

interface Props {
  params: Promise<{ id: string }>;
}

const loadGame = cache(async (id: string): Promise<Snapshot> => {
  const user = await currentUser();
  return (await services().games.snapshot(id, user)) ?? notFound();
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { view } = await loadGame((await params).id);
  const description = `${view.outcome ? "Replay" : "Watch"} this game of Battleship. ${setupName(view)}.`;
  const picture = `/game/${view.id}/picture.png?version=${view.version}`;
  return {
    ...unfurl(matchTitle(view), description, picture),
    robots: view.listed ? null : "noindex",
  };
}

export default async function GamePage({ params }: Props): Promise<ReactNode> {
  const snapshot = await loadGame((await params).id);
  const { id, seat, players, rules } = snapshot.view;
  const user = await currentUser();
  const mustPlace = user && seat !== null && !players[seat]?.ready && !snapshot.view.outcome;
  return (
    <GameScreen
      key={id}
      initial={snapshot}
      me={await currentIdentity()}
      address={await currentShareAddress()}
      suggestedFleet={mustPlace ? await services().planner.run(user.id, "drawFleet", rules) : null}
    />
  );
}

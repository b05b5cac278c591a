import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { GameScreen } from "@/components/game/game-screen";
import { matchTitle } from "@/components/game/narration";
import type { Snapshot } from "@/lib/protocol/socket";
import { randomFleet } from "@/lib/rules";
import { currentShareAddress, currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";
import { secureRandom } from "@/lib/server/site/ids";

interface Props {
  params: Promise<{ id: string }>;
}

const loadGame = cache(async (id: string): Promise<Snapshot> => {
  const user = await currentUser();
  return (await services().games.snapshot(id, user)) ?? notFound();
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { view } = await loadGame((await params).id);
  return { title: matchTitle(view), robots: view.listed ? undefined : "noindex" };
}

export default async function GamePage({ params }: Props): Promise<ReactNode> {
  const snapshot = await loadGame((await params).id);
  const { id, seat, players, rules } = snapshot.view;
  const mustPlace = seat !== null && !players[seat]?.ready;
  return (
    <GameScreen
      key={id}
      initial={snapshot}
      address={await currentShareAddress()}
      suggestedFleet={mustPlace ? randomFleet(rules, secureRandom) : null}
    />
  );
}

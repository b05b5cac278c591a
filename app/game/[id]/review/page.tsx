import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PageWords } from "@/components/site/words/page-words";
import { GameReview } from "@/components/train/review/game-review";
import { currentUser, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("meta.review"), { robots: "noindex" });

interface Props {
  params: Promise<{ id: string }>;
}

export default async function ReviewPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const { view, events } = (await services().games.snapshot(id, await currentUser())) ?? notFound();
  if (!view.outcome || view.outcome.winner === null) redirect(`/game/${id}`);
  return (
    <PageWords page="/game/[id]/review">
      <GameReview key={id} view={view} events={events} />
    </PageWords>
  );
}

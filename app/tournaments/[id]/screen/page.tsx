import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { BigScreen } from "@/components/events/tournament/big-screen";
import { PageWords } from "@/components/site/words/page-words";
import { currentCaller, currentShareAddress, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("tournament.bigScreen"), { robots: "noindex" });

interface Props {
  readonly params: Promise<{ id: string }>;
}

export default async function BigScreenPage({ params }: Props): Promise<ReactNode> {
  const tournament =
    (await services().tournaments.find((await params).id, await currentCaller())) ?? notFound();
  return (
    <PageWords page="/tournaments/[id]/screen">
      <BigScreen key={tournament.id} initial={tournament} address={await currentShareAddress()} />
    </PageWords>
  );
}

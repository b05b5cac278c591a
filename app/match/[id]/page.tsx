import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MatchScreen } from "@/components/events/match/match-screen";
import { PageWords } from "@/components/site/words/page-words";
import { titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("meta.match"), { robots: "noindex" });

interface Props {
  params: Promise<{ id: string }>;
}

export default async function MatchPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  return (
    <PageWords page="/match/[id]">
      <MatchScreen key={id} initial={(await services().turnProtocol.view(id)) ?? notFound()} />
    </PageWords>
  );
}

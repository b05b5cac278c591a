import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MatchScreen } from "@/components/match/match-screen";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "A program’s game", robots: "noindex" };

interface Props {
  params: Promise<{ id: string }>;
}

export default async function MatchPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  return <MatchScreen key={id} initial={(await services().matches.view(id)) ?? notFound()} />;
}

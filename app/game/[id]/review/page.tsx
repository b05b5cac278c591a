import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ReviewScreen } from "@/components/review/review-screen";
import { currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "Review", robots: "noindex" };

interface Props {
  params: Promise<{ id: string }>;
}

export default async function ReviewPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const { view } = (await services().games.snapshot(id, await currentUser())) ?? notFound();
  if (!view.outcome || view.outcome.winner === null) redirect(`/game/${id}`);
  return <ReviewScreen key={id} view={view} />;
}

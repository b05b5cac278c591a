import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Leaderboard } from "@/components/leaderboard/leaderboard";
import { leaderboardQuery } from "@/lib/protocol/page-queries";
import { services } from "@/lib/server/site/handover";

export const metadata: Metadata = { title: "Leaderboard" };

interface Props {
  searchParams: Promise<object>;
}

export default async function LeaderboardPage({ searchParams }: Props): Promise<ReactNode> {
  const { mode, of } = leaderboardQuery.parse(await searchParams);
  const leaders = await services().profiles.leaderboard(mode, of === "bots" ? "bot" : "account");
  return <Leaderboard mode={mode} of={of} leaders={leaders} />;
}

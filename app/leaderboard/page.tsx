import type { ReactNode } from "react";
import { Leaderboard } from "@/components/leaderboard/leaderboard";
import { leaderboardQuery } from "@/lib/server/features/ratings/leaderboard-query";
import { titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("leaderboard.title"));

interface Props {
  searchParams: Promise<object>;
}

export default async function LeaderboardPage({ searchParams }: Props): Promise<ReactNode> {
  const { mode, of } = leaderboardQuery.parse(await searchParams);
  const leaders = await services().ratings.leaderboard(mode, of === "bots" ? "bot" : "account");
  return <Leaderboard mode={mode} of={of} leaders={leaders} />;
}

import type { ReactNode } from "react";
import { Leaderboard } from "@/components/people/leaderboard/leaderboard";
import { leaderboardQuery } from "@/lib/server/features/ratings/leaderboard-query";
import { currentUserId, titled } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export const generateMetadata = titled((t) => t("leaderboard.title"));

interface Props {
  searchParams: Promise<object>;
}

export default async function LeaderboardPage({ searchParams }: Props): Promise<ReactNode> {
  const { mode, of } = leaderboardQuery.parse(await searchParams);
  const kind = of === "bots" ? "bot" : "account";
  const leaders = await services().ratings.leaderboard(mode, kind, await currentUserId());
  return <Leaderboard mode={mode} of={of} leaders={leaders} />;
}

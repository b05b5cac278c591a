import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { ChallengeButton } from "@/components/invite/challenge-button";
import { RunningGames } from "@/components/lobby/running-games";
import { Achievements } from "@/components/profile/achievements";
import { HeatMaps } from "@/components/profile/heat-maps";
import { PastGames } from "@/components/profile/past-games";
import { ProfileHeading } from "@/components/profile/profile-heading";
import { historyQuery } from "@/lib/protocol/page-queries";
import { identityOf } from "@/lib/server/auth/user";
import type { Profile } from "@/lib/server/profiles/profiles";
import { currentOptions, currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

interface Props {
  params: Promise<{ name: string }>;
  searchParams: Promise<object>;
}

const loadProfile = cache(
  async (name: string): Promise<Profile> =>
    (await services().profiles.find(name.replaceAll("%20", " "))) ?? notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await loadProfile((await params).name)).user.name };
}

export default async function ProfilePage({ params, searchParams }: Props): Promise<ReactNode> {
  const { user, joinedAt } = await loadProfile((await params).name);
  const visitor = await currentUser();
  const isMine = visitor?.id === user.id;
  const { page, ...filter } = historyQuery.parse(await searchParams);
  const { profiles } = services();
  const [games, { habits, ...achievements }] = await Promise.all([
    profiles.pastGames(user.id, page, filter),
    profiles.achievements(user.id, visitor?.id, filter.mode),
  ]);
  const played = Object.values(achievements.statistics.byMode).reduce(
    (sum, { won, lost }) => sum + won + lost,
    0,
  );
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-5 px-4 py-6 sm:px-6 sm:py-8">
      <ProfileHeading
        player={identityOf(user)}
        isMine={isMine}
        joinedAt={joinedAt}
        games={played}
        rating={achievements.ratings[0]}
      >
        {!isMine && (
          <ChallengeButton
            opponent={identityOf(user)}
            me={visitor && identityOf(visitor)}
            options={await currentOptions()}
          />
        )}
      </ProfileHeading>
      {isMine && <RunningGames initial={await profiles.runningGames(user.id)} />}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,1fr)_min(38%,21rem)]">
        <PastGames games={games} filter={filter} isMine={isMine} />
        <div id="statistics" className="flex flex-col gap-3">
          <Achievements {...achievements} mode={filter.mode} name={user.name} />
          {habits && <HeatMaps habits={habits} />}
        </div>
      </div>
    </div>
  );
}

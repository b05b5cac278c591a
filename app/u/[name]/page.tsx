import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { FriendButton } from "@/components/people/friends/friend-button";
import { HeatMaps } from "@/components/people/profile/heat-maps";
import { MedalsCard } from "@/components/people/profile/medals-card";
import { PastGames } from "@/components/people/profile/past-games";
import { ProfileHeading } from "@/components/people/profile/profile-heading";
import { ShootingCard } from "@/components/people/profile/shooting-card";
import { HuntsCard, PuzzlesCard } from "@/components/people/profile/solo-cards";
import { StatisticsCards } from "@/components/people/profile/statistics-cards";
import { SafetyButton } from "@/components/people/safety/safety-button";
import { SafetyProvider } from "@/components/people/safety/safety-provider";
import { ChallengeButton } from "@/components/play/invite/challenge-button";
import { RunningGames } from "@/components/play/lobby/running-games";
import { PageWords } from "@/components/site/words/page-words";
import { identityOf, isPerson } from "@/lib/protocol/players";
import { historyQuery } from "@/lib/server/features/profiles/history-query";
import type { Profile } from "@/lib/server/features/profiles/profiles";
import {
  currentOptions,
  currentPlayingAs,
  currentSafety,
  currentTranslator,
  currentUserId,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { displayName, playerName } from "@/lib/words/names";

interface Props {
  params: Promise<{ name: string }>;
  searchParams: Promise<object>;
}

const loadProfile = cache(
  async (name: string): Promise<Profile> =>
    (await services().profiles.find(name.replaceAll("%20", " "), await currentUserId())) ??
    notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await currentTranslator();
  return { title: displayName(t, (await loadProfile((await params).name)).user) };
}

export default async function ProfilePage({ params, searchParams }: Props): Promise<ReactNode> {
  const t = await currentTranslator();
  const { user, joinedAt } = await loadProfile((await params).name);
  const visitorId = await currentUserId();
  const isMine = visitorId === user.id;
  const { page, ...filter } = historyQuery.parse(await searchParams);
  const { friends, hunts, profiles, puzzles, ratings, reviews, tournaments, userGames } =
    services();
  const [games, { habits, ...figures }, histories, progress, hunted, solved] = await Promise.all([
    profiles.pastGames(user.id, visitorId, page, filter),
    profiles.statistics(user.id, visitorId, filter.mode),
    ratings.historiesOf(user.id),
    reviews.progressOf(user.id, filter.mode),
    hunts.recordOf(user.id, isMine),
    puzzles.recordOf(user.id),
  ]);
  const played = Object.values(figures.statistics.byMode).reduce(
    (sum, { won, lost }) => sum + won + lost,
    0,
  );
  return (
    <PageWords page="/u/[name]">
      <div className="mx-auto flex max-w-6xl flex-col gap-5 px-4 py-6 sm:px-6 sm:py-8">
        <ProfileHeading
          player={identityOf(user)}
          isMine={isMine}
          joinedAt={joinedAt}
          games={played}
          rating={histories[0]}
        >
          {!isMine && (
            <ChallengeButton
              opponent={identityOf(user)}
              entrant={await currentPlayingAs()}
              options={await currentOptions()}
            />
          )}
          {visitorId && !isMine && isPerson(user) && (
            <FriendButton
              handle={user.handle}
              initial={await friends.friendship(visitorId, user.id)}
            />
          )}
          {!isMine && (
            <SafetyProvider safety={await currentSafety()}>
              <SafetyButton players={[identityOf(user)]} size="normal" />
            </SafetyProvider>
          )}
        </ProfileHeading>
        {isMine && <RunningGames initial={await userGames.running(user.id)} />}
        <div className="grid grid-cols-1 items-start gap-x-5 gap-y-3 md:grid-cols-[minmax(0,1fr)_min(38%,21rem)] md:grid-rows-[auto_1fr]">
          <ShootingCard progress={progress} isMine={isMine} />
          <div className="md:col-start-1 md:row-span-2 md:row-start-1">
            <PastGames games={games} filter={filter} isMine={isMine} />
          </div>
          <div id="statistics" className="flex flex-col gap-3">
            <MedalsCard medals={await tournaments.medalsOf(user.id, visitorId)} />

            <StatisticsCards
              {...figures}
              ratings={histories}
              mode={filter.mode}
              name={playerName(t, user)}
            />
            <HuntsCard record={hunted} />
            {solved && <PuzzlesCard record={solved} />}
            <HeatMaps boards={habits} />
          </div>
        </div>
      </div>
    </PageWords>
  );
}

import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { RunningGames } from "@/components/lobby/running-games";
import { PastGames } from "@/components/profile/past-games";
import { ProfileHeading } from "@/components/profile/profile-heading";
import { pageNumber } from "@/lib/protocol/commands";
import { identityOf } from "@/lib/server/auth/user";
import type { Profile } from "@/lib/server/profiles/profiles";
import { currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

interface Props {
  params: Promise<{ name: string }>;
  searchParams: Promise<{ page?: string }>;
}

const loadProfile = cache(
  async (name: string): Promise<Profile> =>
    (await services().profiles.find(name.replaceAll("%20", " "))) ?? notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await loadProfile((await params).name)).user.name };
}

export default async function ProfilePage({ params, searchParams }: Props): Promise<ReactNode> {
  const { user, ...record } = await loadProfile((await params).name);
  const isMine = (await currentUser())?.id === user.id;
  const page = pageNumber.catch(1).parse((await searchParams).page);
  const { profiles } = services();
  const games = await profiles.pastGames(user.id, page);
  return (
    <div className="mx-auto flex max-w-3xl flex-col gap-5 px-4 py-6 sm:px-6 sm:py-8">
      <ProfileHeading player={identityOf(user)} isMine={isMine} {...record} />
      {isMine && <RunningGames initial={await profiles.runningGames(user.id)} />}
      <PastGames games={games} isMine={isMine} />
    </div>
  );
}

import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { HeroChart } from "@/components/lobby/hero-chart";
import { PlayPanel } from "@/components/lobby/play-panel";
import { RunningGames } from "@/components/lobby/running-games";
import { readLobbyOptions } from "@/lib/protocol/lobby-options";
import { PREFERENCE_COOKIES } from "@/lib/protocol/preferences";
import { currentUser } from "@/lib/server/site/current-request";
import { services } from "@/lib/server/site/handover";

export default async function LobbyPage(): Promise<ReactNode> {
  const user = await currentUser();
  const options = readLobbyOptions((await cookies()).get(PREFERENCE_COOKIES.options)?.value);
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-7 px-4 py-6 sm:px-6 sm:py-9">
      <div className="grid items-center gap-8 md:grid-cols-[1fr_minmax(0,min(32vw,22rem))]">
        <PlayPanel signedIn={user !== null} initialOptions={options} />
        <HeroChart />
      </div>
      {user && <RunningGames initial={await services().profiles.runningGames(user.id)} />}
    </div>
  );
}

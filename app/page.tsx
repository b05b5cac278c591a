import type { ReactNode } from "react";
import { HeroChart } from "@/components/lobby/hero-chart";
import { PlayPanel } from "@/components/lobby/play-panel";
import { RunningGames } from "@/components/lobby/running-games";
import { LiveNow } from "@/components/watch/live-games";
import { PageWords } from "@/components/words/page-words";
import { currentIdentity, currentOptions, currentUser } from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";

export default async function LobbyPage(): Promise<ReactNode> {
  const user = await currentUser();
  const options = await currentOptions();
  const live = await services().lobby.listedGames(1);
  return (
    <PageWords sections={["editor", "lobby", "options", "pager", "rules", "watch", "yourGames"]}>
      <div className="mx-auto grid max-w-6xl grid-cols-1 gap-x-8 gap-y-6 px-4 py-6 sm:px-6 sm:py-9 md:grid-cols-[minmax(0,1fr)_min(32vw,22rem)]">
        <PlayPanel me={await currentIdentity()} initialOptions={options} />
        <HeroChart />
        <div className="col-span-full flex flex-col gap-6">
          {user && <RunningGames initial={await services().userGames.running(user.id)} />}
          <LiveNow initial={live} />
        </div>
      </div>
    </PageWords>
  );
}

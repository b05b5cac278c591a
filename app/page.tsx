import type { ReactNode } from "react";
import { DailyCard } from "@/components/hunt/daily-card";
import { LinkCard } from "@/components/lobby/link-card";
import { PlayPanel } from "@/components/lobby/play-panel";
import { PlayerSearch } from "@/components/lobby/player-search";
import { RunningGames } from "@/components/lobby/running-games";
import { phaseName, tournamentPath } from "@/components/tournament/tournament-words";
import { LiveNow } from "@/components/watch/live-games";
import { PageWords } from "@/components/words/page-words";
import {
  currentOptions,
  currentPlayingAs,
  currentUser,
  currentWords,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { decimal, labels } from "@/lib/words/formats";

export default async function LobbyPage(): Promise<ReactNode> {
  const t = await currentWords();
  const user = await currentUser();
  const options = await currentOptions();
  const entrant = await currentPlayingAs();
  const { lobby, profiles, puzzles, tournaments, userGames } = services();
  const known = [
    ...(user ? await tournaments.of(user.id) : []),
    ...(await tournaments.listed(1)).items,
  ];
  const coming = known.find(({ phase }) => phase !== "over");
  const puzzleRating = user && (await puzzles.ratingOf(user.id));
  return (
    <PageWords
      sections={[
        "challenge",
        "dailyCard",
        "editor",
        "lobby",
        "options",
        "ownName",
        "pager",
        "rules",
        "search",
        "watch",
        "yourGames",
      ]}
    >
      <div className="mx-auto grid max-w-6xl grid-cols-1 items-start gap-x-9 gap-y-5 px-4 py-4 sm:px-6 sm:py-7 md:grid-cols-[minmax(0,1fr)_min(32vw,20.5rem)] md:grid-rows-[auto_1fr]">
        <div className="flex flex-col gap-5">
          <PlayPanel
            entrant={entrant}
            initialOptions={options}
            records={user ? await profiles.recordsByLevel(user.id) : {}}
          />
          {user && <RunningGames initial={await userGames.running(user.id)} />}
        </div>
        <div className="flex flex-col gap-3 md:row-span-2">
          <DailyCard />
          {coming && (
            <LinkCard
              href={tournamentPath(coming)}
              title={coming.name}
              lead={labels(t(`tournament.format.${coming.format}`), phaseName(t, coming))}
              action={t("notice.view")}
            />
          )}
          <LinkCard
            href="/learn"
            title={t("lobby.learn")}
            lead={t("lobby.learnLead")}
            action={t("lobby.learnAction")}
          />
          <LinkCard
            href="/puzzles"
            title={t("lobby.puzzles")}
            lead={labels(
              t("lobby.puzzlesLead"),
              puzzleRating !== null &&
                t("lobby.puzzleRating", { rating: decimal(t, puzzleRating) }),
            )}
            action={t("lobby.puzzlesAction")}
          />
          <PlayerSearch entrant={entrant} options={options} />
        </div>
        <LiveNow initial={await lobby.listedGames(1)} />
      </div>
    </PageWords>
  );
}

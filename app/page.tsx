import type { ReactNode } from "react";
import { phaseName, tournamentPath } from "@/components/events/tournament/tournament-words";
import { YourPeople } from "@/components/people/friends/your-people";
import { GroupCards } from "@/components/people/groups/group-cards";
import { ReachQuestion } from "@/components/people/settings/reach-choice";
import { LinkCard } from "@/components/play/lobby/link-card";
import { PlayPanel } from "@/components/play/lobby/play-panel";
import { PlayerSearch } from "@/components/play/lobby/player-search";
import { RunningGames } from "@/components/play/lobby/running-games";
import { LiveNow } from "@/components/play/watch/live-games";
import { PageWords } from "@/components/site/words/page-words";
import { DailyCard } from "@/components/train/hunt/daily-card";
import { identityOf, isSheltered } from "@/lib/protocol/players";
import {
  currentOptions,
  currentPlayingAs,
  currentShareAddress,
  currentTranslator,
  currentUser,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { decimal, labels } from "@/lib/words/formats";

const GROUPS_SHOWN = 3;

export default async function LobbyPage(): Promise<ReactNode> {
  const t = await currentTranslator();
  const user = await currentUser();
  const options = await currentOptions();
  const entrant = await currentPlayingAs();
  const { friends, groups, lobby, privacy, profiles, puzzles, tournaments, userGames } = services();
  const known = [
    ...(user ? await tournaments.of(user.id) : []),
    ...(await tournaments.listed(1, user)).items,
  ];
  const coming = known.find(({ phase }) => phase !== "over");
  const isUnasked = user?.kind === "account" && (await privacy.choiceOf(user.id)) === null;
  const ownGroups = user ? (await groups.of(user.id)).groups : [];
  const live = await lobby.listedGames(1, user);
  const puzzleRating = user && (await puzzles.ratingOf(user.id));
  return (
    <PageWords page="/">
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
          {isUnasked && <ReachQuestion className="card p-4" />}
          {isSheltered(user) && ownGroups.length === 0 && (
            <p className="card p-4">{t("group.childAlone")}</p>
          )}
          <GroupCards groups={ownGroups.slice(0, GROUPS_SHOWN)} />
          {user && (
            <YourPeople
              initial={await friends.peopleOf(user.id)}
              me={identityOf(user)}
              options={options}
              address={await currentShareAddress()}
            />
          )}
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
        {(!isSheltered(user) || live.items.length > 0) && <LiveNow initial={live} />}
      </div>
    </PageWords>
  );
}

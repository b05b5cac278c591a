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
import { labels } from "@/lib/words/formats";

const GROUPS_SHOWN = 3;

export default async function LobbyPage(): Promise<ReactNode> {
  const t = await currentTranslator();
  const user = await currentUser();
  const options = await currentOptions();
  const entrant = await currentPlayingAs();
  const { friends, groups, lobby, privacy, profiles, tournaments, userGames } = services();
  const known = [
    ...(user ? await tournaments.of(user.id) : []),
    ...(await tournaments.listed(1, user)).items,
  ];
  const coming = known.find(({ phase }) => phase !== "over");
  const isUnasked = user?.kind === "account" && (await privacy.choiceOf(user.id)) === null;
  const ownGroups = user ? (await groups.of(user.id)).groups : [];
  const live = await lobby.listedGames(1, user);
  const running = user ? await userGames.running(user.id) : [];
  const records = user ? await profiles.recordsByLevel(user.id) : {};
  const people = user && (await friends.peopleOf(user.id));
  const hasPeople = Object.values(people ?? {}).some((list) => list.length > 0);
  const isNewcomer = running.length + Object.keys(records).length === 0 && !hasPeople;
  return (
    <PageWords page="/">
      <div className="mx-auto grid max-w-6xl grid-cols-1 items-start gap-x-9 gap-y-3 px-3 py-2.5 sm:px-6 sm:py-6 md:grid-cols-[minmax(0,1fr)_min(32vw,20.5rem)] md:grid-rows-[auto_auto_1fr]">
        <div className="contents flex-col gap-4 md:row-span-2 md:flex">
          {" "}
          {user && <RunningGames initial={running} />}
          <PlayPanel
            entrant={entrant}
            initialOptions={options}
            records={records}
            isNewcomer={isNewcomer}
          />
        </div>
        {user && people && (
          <div
            className={`md:col-start-2 md:row-start-1 ${hasPeople ? "max-md:-order-1" : "max-md:order-1"}`}
          >
            <YourPeople
              initial={people}
              me={identityOf(user)}
              options={options}
              address={await currentShareAddress()}
            />
          </div>
        )}
        <div
          className={`flex flex-col gap-3 md:col-start-2 md:row-end-4 ${user ? "md:row-start-2" : "md:row-start-1"}`}
        >
          {isUnasked && <ReachQuestion className="card p-4" />}
          {isSheltered(user) && ownGroups.length === 0 && (
            <p className="card p-4">{t("group.childAlone")}</p>
          )}
          <GroupCards groups={ownGroups.slice(0, GROUPS_SHOWN)} />

          <DailyCard />
          {coming && (
            <LinkCard
              href={tournamentPath(coming)}
              title={coming.name}
              lead={labels(t(`tournament.format.${coming.format}`), phaseName(t, coming))}
              action={t("notice.view")}
            />
          )}
          {isNewcomer && (
            <LinkCard
              href="/learn"
              title={t("lobby.learn")}
              lead={t("lobby.learnLead")}
              action={t("lobby.learnAction")}
            />
          )}
          <PlayerSearch entrant={entrant} options={options} />
        </div>
        <LiveNow initial={live} />
      </div>
    </PageWords>
  );
}

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { matchTitle } from "@/components/game/narration";
import { tournamentPath } from "@/components/tournament/tournament-words";
import { Section } from "@/components/ui/article";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";
import type { Page } from "@/lib/protocol/site";
import type { View } from "@/lib/protocol/view";
import type { TournamentSummary } from "@/lib/server/features/tournaments/protocol";
import { TournamentTools, UnlistGameButton } from "./public-list-tools";

export function PublicLists({
  games,
  tournaments,
}: {
  games: Page<View>;
  tournaments: Page<TournamentSummary>;
}): ReactNode {
  const t = useWords();
  return (
    <>
      <Section title={t("admin.games")} lead={games.items.length === 0 && t("admin.noneListed")}>
        {games.items.map((view) => (
          <Row key={view.id} href={`/game/${view.id}`} name={matchTitle(t, view)}>
            <UnlistGameButton id={view.id} />
          </Row>
        ))}
      </Section>
      <Section
        title={t("admin.tournaments")}
        lead={tournaments.items.length === 0 && t("admin.noneListed")}
      >
        {tournaments.items.map((tournament) => (
          <Row key={tournament.id} href={tournamentPath(tournament)} name={tournament.name}>
            <TournamentTools id={tournament.id} name={tournament.name} />
          </Row>
        ))}
      </Section>
      <Pager
        page={{ ...games, hasMore: games.hasMore || tournaments.hasMore }}
        query={{ tab: "lists" }}
      />
    </>
  );
}

function Row({
  href,
  name,
  children,
}: {
  href: string;
  name: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="card flex flex-wrap items-center gap-2 px-4 py-2">
      <Link href={href} className="link min-w-0 flex-[1_1_10rem] wrap-anywhere">
        <bdi>{name}</bdi>
      </Link>
      {children}
    </div>
  );
}

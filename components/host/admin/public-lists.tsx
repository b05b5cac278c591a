import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { tournamentPath } from "@/components/events/tournament/tournament-words";
import { matchTitle } from "@/components/play/game/narration";
import { Section } from "@/components/ui/article";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";
import type { Page } from "@/lib/protocol/site";
import type { View } from "@/lib/protocol/view";
import type { TournamentSummary } from "@/lib/server/features/tournaments/schemas";
import { TournamentTools, UnlistGameButton } from "./public-list-tools";

export function PublicLists({
  games,
  tournaments,
}: {
  games: Page<View>;
  tournaments: Page<TournamentSummary>;
}): ReactNode {
  const t = useTranslator();
  return (
    <>
      <Section title={t("admin.games")} lead={games.items.length === 0 && t("admin.noneListed")}>
        {games.items.map((view) => (
          <Row key={view.id} href={`/game/${view.id}`} name={matchTitle(t, view)}>
            <UnlistGameButton id={view.id} isListed />
          </Row>
        ))}
      </Section>
      <Section
        title={t("admin.tournaments")}
        lead={tournaments.items.length === 0 && t("admin.noneListed")}
      >
        {tournaments.items.map((tournament) => (
          <Row key={tournament.id} href={tournamentPath(tournament)} name={tournament.name}>
            <TournamentTools {...tournament} />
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

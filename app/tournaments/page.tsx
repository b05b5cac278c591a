import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { TournamentList } from "@/components/events/tournament/tournament-list";
import { tournamentPath } from "@/components/events/tournament/tournament-words";
import { PageWords } from "@/components/site/words/page-words";
import { Article, Section } from "@/components/ui/article";
import { ButtonLink } from "@/components/ui/button-link";
import { CodeForm } from "@/components/ui/code-form";
import { Pager } from "@/components/ui/pager";
import { ProblemText } from "@/components/ui/problem-text";
import { pageNumber } from "@/lib/protocol/commands";
import { isSheltered } from "@/lib/protocol/players";
import {
  currentCaller,
  currentTranslator,
  currentUser,
  titled,
} from "@/lib/server/main/current-request";
import { services } from "@/lib/server/main/handover";
import { codeAtEndOf } from "@/lib/server/platform/ids";
export const generateMetadata = titled((t) => t("shell.section.tournaments"));

interface Props {
  readonly searchParams: Promise<{ page?: string; code?: string }>;
}

/** The code of a tournament, a workshop or an invite, or a whole link that ends in one. */
async function pageOfCode(typed: string): Promise<string | null> {
  const { tournaments, turnProtocol, invites } = services();
  const code = codeAtEndOf(typed);
  const tournament = await tournaments.find(code, await currentCaller());
  if (tournament) return tournamentPath(tournament);
  if (await turnProtocol.workshops.named(code)) return `/workshops/${code}`;
  return (await invites.describe(code, await currentUser())) && `/join/${code}`;
}

export default async function TournamentsPage({ searchParams }: Props): Promise<ReactNode> {
  const t = await currentTranslator();
  const { page, code } = await searchParams;
  const { tournaments } = services();
  const named = typeof code === "string" && (await pageOfCode(code));
  if (named) redirect(named);
  const user = await currentUser();
  const own = user ? await tournaments.of(user.id) : [];
  const listed = await tournaments.listed(pageNumber.catch(1).parse(page), user);

  return (
    <PageWords page="/tournaments">
      <Article title={t("shell.section.tournaments")} lead={t("tournaments.lead")}>
        <div className="flex flex-wrap items-start justify-between gap-3 max-sm:*:grow">
          {!isSheltered(user) && (
            <ButtonLink href="/tournaments/new" tone="primary">
              {t("newTournament.title")}
            </ButtonLink>
          )}
          <CodeForm label={t("tournaments.code")} />
        </div>
        <ProblemText problem={code ? t("tournaments.wrongCode") : null} />
        {own.length > 0 && (
          <Section title={t("tournaments.yours")}>
            <TournamentList label={t("tournaments.yours")} tournaments={own} />
          </Section>
        )}
        {!isSheltered(user) && (
          <Section
            title={t("tournaments.listed")}
            lead={listed.items.length === 0 && t("tournaments.none")}
          >
            <TournamentList label={t("tournaments.listed")} tournaments={listed.items} />
            <Pager page={listed} />
          </Section>
        )}
      </Article>
    </PageWords>
  );
}

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { chartOf } from "@/components/chart/chart-of";
import { nameTag } from "@/components/ui/player-name";
import type { Page } from "@/lib/protocol/site";
import type { HistoryFilter, PastGame } from "@/lib/server/features/profiles/protocol";
import { labels, signed } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";
import type { Words } from "@/lib/words/words";
import { Thumbnail } from "../board/thumbnail";
import { ButtonLink } from "../ui/button-link";
import { Link } from "../ui/link";
import { Pager } from "../ui/pager";
import { When } from "../ui/when";
import { HistoryFilters } from "./history-filters";

interface Props {
  readonly games: Page<PastGame>;
  readonly filter: HistoryFilter;
  readonly isMine: boolean;
}

export function PastGames({ games, filter, isMine }: Props): ReactNode {
  const t = useWords();
  const query = Object.fromEntries(Object.entries(filter).filter(([, value]) => value));
  const filtered = Object.keys(query).length > 0 || games.number > 1;
  const opponents = games.items.map((game) => game.opponent);
  return (
    <section className="card px-4">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3">
        <h2 className="eyebrow">{t("profile.pastGames")}</h2>
        {(filtered || games.items.length > 0) && (
          <HistoryFilters query={query} opponents={opponents} />
        )}
      </div>
      {games.items.length === 0 && (
        <div className="flex flex-col items-center gap-3 border-t border-line py-10 text-soft">
          <p>{filtered ? t("profile.noMatch") : t("profile.noGames")}</p>
          {isMine && !filtered && (
            <ButtonLink href="/" tone="primary">
              {t("common.playAGame")}
            </ButtonLink>
          )}
        </div>
      )}
      <ul aria-label={t("profile.pastGames")}>
        {games.items.map((game) => (
          <li key={game.id} className="border-t border-line">
            <GameRow game={game} />
          </li>
        ))}
      </ul>
      <Pager page={games} query={query} />
    </section>
  );
}

function GameRow({ game }: { game: PastGame }): ReactNode {
  const t = useWords();
  return (
    <Link
      href={`/game/${game.id}`}
      className="-mx-2 flex items-center gap-3 rounded-lg px-2 py-2.5 text-[0.9375rem] hover:bg-ink/5 sm:gap-4"
    >
      <Thumbnail chart={chartOf(game.rules, game.finalBoard)} className="size-18 shrink-0" />
      <span className="min-w-0 flex-1">
        <span className="block wrap-anywhere">
          {t.rich(game.won ? "profile.wonAgainst" : "profile.lostAgainst", {
            b: (result) => <b className={game.won ? "text-aim" : ""}>{result}</b>,
            player: nameTag(game.opponent),
          })}
        </span>
        <span className="block text-soft">
          {labels(modeName(t, game.mode), howItEnded(t, game))}
        </span>
      </span>
      <span className="shrink-0 text-end text-soft">
        {game.ratingChange !== null && (
          <span className="block text-ink">{signed(t, game.ratingChange)} </span>
        )}
        <When time={game.endedAt} />
      </span>
    </Link>
  );
}

function howItEnded(t: Words, { reason, won, shotsFired }: PastGame): string {
  if (reason === "sunk" || reason === "aborted") return t("common.shots", { shots: shotsFired });
  return t(`profile.ending.${reason}`, { result: won ? "won" : "lost" });
}

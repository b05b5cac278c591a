import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { displayOf } from "@/components/board/display/display-of";
import { Sea } from "@/components/board/drawing/sea";
import { ButtonLink } from "@/components/ui/button-link";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";
import { nameTag } from "@/components/ui/player-name";
import { When } from "@/components/ui/when";
import type { Page } from "@/lib/protocol/site";
import type { HistoryFilter, PastGame } from "@/lib/server/features/profiles/protocol";
import { labels, signed } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";
import { HistoryFilters } from "./history-filters";

interface Props {
  readonly games: Page<PastGame>;
  readonly filter: HistoryFilter;
  readonly isMine: boolean;
}

export function PastGames({ games, filter, isMine }: Props): ReactNode {
  const t = useTranslator();
  const query = Object.fromEntries(Object.entries(filter).filter(([, value]) => value));
  const filtered = Object.keys(query).length > 0 || games.number > 1;
  const opponents = games.items.flatMap((game) => game.opponent ?? []);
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
        {games.items.map((game, index) => (
          <li key={game.id ?? index} className="border-t border-line">
            <GameRow game={game} />
          </li>
        ))}
      </ul>
      <Pager page={games} query={query} />
    </section>
  );
}

function GameRow({ game }: { game: PastGame }): ReactNode {
  const t = useTranslator();
  const layout = "-mx-2 flex items-center gap-3 rounded-lg px-2 py-2.5 text-[0.9375rem] sm:gap-4";
  const contents = (
    <>
      <Sea display={displayOf(game.rules, game.finalBoard)} className="size-18 shrink-0" />
      <span className="min-w-0 flex-1">
        <span className="block wrap-anywhere">
          {t.rich(game.table ? "profile.atTable" : `profile.${game.won ? "won" : "lost"}Against`, {
            place: game.table?.place ?? 0,
            seats: game.table?.seats ?? 0,
            b: (result) => <b className={game.won ? "text-aim" : ""}>{result}</b>,
            player: game.opponent
              ? nameTag(game.opponent)
              : () => <i>{t("profile.privatePlayer")}</i>,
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
    </>
  );
  if (!game.id) return <div className={layout}>{contents}</div>;
  return (
    <Link href={`/game/${game.id}`} className={`${layout} hover:bg-ink/5`}>
      {contents}
    </Link>
  );
}

function howItEnded(t: Translator, { reason, won, shotsFired, table }: PastGame): string {
  if (table || reason === "sunk" || reason === "aborted")
    return t("common.shots", { shots: shotsFired });
  return t(`profile.ending.${reason}`, { result: won ? "won" : "lost" });
}

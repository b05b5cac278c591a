import type { ReactNode } from "react";
import type { HistoryFilter } from "@/lib/protocol/profile";
import type { Page, PastGame } from "@/lib/protocol/site";
import { chartOf } from "../board/chart";
import { Thumbnail } from "../board/thumbnail";
import { MODE_NAMES } from "../game/rule-words";
import { ButtonLink } from "../ui/button-link";
import { Link } from "../ui/link";
import { Pager } from "../ui/pager";
import { PlayerName } from "../ui/player-name";
import { When } from "../ui/when";
import { count, signed } from "../ui/words";
import { HistoryFilters } from "./history-filters";

interface Props {
  readonly games: Page<PastGame>;
  readonly filter: HistoryFilter;
  readonly isMine: boolean;
}

export function PastGames({ games, filter, isMine }: Props): ReactNode {
  const query = Object.fromEntries(Object.entries(filter).filter(([, value]) => value));
  const filtered = Object.keys(query).length > 0 || games.number > 1;
  const opponents = games.items.map((game) => game.opponent);
  return (
    <section className="card px-4">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3">
        <h2 className="eyebrow">Past games</h2>
        <HistoryFilters query={query} opponents={opponents} />
      </div>
      {games.items.length === 0 && (
        <div className="flex flex-col items-center gap-3 border-t border-line py-10 text-soft">
          <p>{filtered ? "No games match." : "No finished games here yet."}</p>
          {isMine && !filtered && (
            <ButtonLink href="/" tone="primary">
              Play a game
            </ButtonLink>
          )}
        </div>
      )}
      <ul aria-label="Past games">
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
  return (
    <Link
      href={`/game/${game.id}`}
      className="-mx-2 flex items-center gap-3 rounded-lg px-2 py-2.5 text-[0.9375rem] hover:bg-ink/5 sm:gap-4"
    >
      <Thumbnail chart={chartOf(game.rules, game.finalBoard)} className="size-18 shrink-0" />
      <span className="min-w-0 flex-1">
        <span className="block wrap-anywhere">
          <b className={game.won ? "text-aim" : ""}>{game.won ? "Won" : "Lost"}</b> against{" "}
          <PlayerName player={game.opponent} />
        </span>
        <span className="block text-soft">
          {MODE_NAMES[game.mode]} · {howItEnded(game)}
        </span>
      </span>
      <span className="shrink-0 text-right text-soft">
        {game.ratingChange !== null && (
          <span className="block text-ink">{signed(game.ratingChange)} </span>
        )}
        <When time={game.endedAt} />
      </span>
    </Link>
  );
}

function howItEnded({ reason, won, shotsFired }: PastGame): string {
  if (reason === "sunk") return count(shotsFired, "shot");
  const how = { resigned: "resigned", timeout: "out of time", left: "left", aborted: "" }[reason];
  return won ? `opponent ${how}` : how;
}

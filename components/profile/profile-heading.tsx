import type { ReactNode } from "react";
import type { RatingHistory } from "@/lib/protocol/profile";
import type { Identity } from "@/lib/rules";
import { MODE_NAMES } from "../game/rule-words";
import { ButtonLink } from "../ui/button-link";
import { buttonClass } from "../ui/button-style";
import { PlayerName } from "../ui/player-name";
import { RatingText } from "../ui/rating-text";
import { count } from "../ui/words";

interface Props {
  readonly player: Identity;
  readonly isMine: boolean;
  readonly joinedAt: number;
  readonly games: number;
  /** The rating of the most played preset. */
  readonly rating: RatingHistory | undefined;
  /** Things to do about this player. */
  readonly children?: ReactNode;
}

export function ProfileHeading({
  player,
  isMine,
  joinedAt,
  games,
  rating,
  children,
}: Props): ReactNode {
  const month = new Date(joinedAt).toLocaleDateString("en-GB", { month: "long", year: "numeric" });
  return (
    <div className="flex flex-wrap items-end justify-between gap-3">
      <div className="min-w-0">
        <h1 className="text-3xl tracking-tight wrap-anywhere sm:text-4xl">
          <PlayerName player={player} />
        </h1>
        <p className="mt-1 text-soft">
          {rating && (
            <>
              {MODE_NAMES[rating.mode]} <RatingText note={rating} /> ·{" "}
            </>
          )}
          {count(games, "game")} · joined in {month}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        {children}
        {games > 0 && (
          <a href="#statistics" className={buttonClass({ className: "md:hidden" })}>
            Statistics
          </a>
        )}
        {isMine && (
          <ButtonLink href="/settings">
            {player.kind === "guest" ? "Choose a name" : "Settings"}
          </ButtonLink>
        )}
        {isMine && player.kind === "guest" && (
          <ButtonLink href="/signup">Sign up to keep your games</ButtonLink>
        )}
      </div>
    </div>
  );
}

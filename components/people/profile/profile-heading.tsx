import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { buttonClass } from "@/components/ui/button-style";
import { PlayerName } from "@/components/ui/player-name";
import { RatingText } from "@/components/ui/rating-text";
import type { Identity } from "@/lib/protocol/players";
import type { RatingHistory } from "@/lib/server/features/ratings/protocol";
import { labels } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";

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
  const t = useTranslator();
  const month = new Date(joinedAt).toLocaleDateString(t.locale, { month: "long", year: "numeric" });
  return (
    <div className="flex flex-wrap items-end justify-between gap-3">
      <div className="min-w-0">
        <h1 className="text-3xl tracking-tight wrap-anywhere sm:text-4xl">
          <PlayerName player={player} />
        </h1>
        <p className="mt-1 text-soft">
          {rating && (
            <>
              {modeName(t, rating.mode)} <RatingText note={rating} /> ·{" "}
            </>
          )}
          {labels(t("common.games", { games }), t("profile.joined", { month }))}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        {children}
        {games > 0 && (
          <a href="#statistics" className={buttonClass({ className: "md:hidden" })}>
            {t("profile.statistics")}
          </a>
        )}
        {isMine && (
          <ButtonLink href="/settings">
            {player.kind === "guest" ? t("profile.chooseName") : t("common.settings")}
          </ButtonLink>
        )}
        {isMine && player.kind === "guest" && (
          <ButtonLink href="/signup">{t("common.keepYourGames")}</ButtonLink>
        )}
      </div>
    </div>
  );
}

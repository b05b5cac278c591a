"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import type { GameSession } from "@/lib/client/game-session";
import { useAction } from "@/lib/client/use-action";
import { type GameRequest, rulesForRequest, useEnterGame } from "@/lib/client/use-enter-game";
import { isBot } from "@/lib/protocol/players";
import type { View } from "@/lib/protocol/view";
import { otherSeat, type Seat } from "@/lib/rules";
import { Button } from "../ui/button";
import { ButtonLink } from "../ui/button-link";
import { ProblemText } from "../ui/problem-text";
import { nameAt } from "./narration";

/** What can follow a finished game. */
export function Rematch({ game: { view, presence, send } }: { game: GameSession }): ReactNode {
  const t = useWords();
  const { busy, problem, run } = useAction();
  const entry = useEnterGame(true);
  const { seat, rematch } = view;
  const ask = (): unknown => run(() => send({ type: "rematch" }));
  const decline = (): unknown => run(() => send({ type: "decline_rematch" }));
  const offered = seat !== null && rematch.offeredBy === seat && !rematch.gameId;
  const newGame = (
    <ButtonLink href="/" onClick={offered ? decline : undefined}>
      {t("game.newGame")}
    </ButtonLink>
  );
  const button = (label: string, onClick: () => unknown, primary = false): ReactNode => (
    <Button tone={primary ? "primary" : "plain"} disabled={busy || entry.busy} onClick={onClick}>
      {label}
    </Button>
  );

  function choices(): [note: string, first: ReactNode, second: ReactNode] {
    if (rematch.gameId) {
      return [
        "",
        <ButtonLink key="next" href={`/game/${rematch.gameId}`}>
          {t("rematch.see")}
        </ButtonLink>,
        newGame,
      ];
    }
    if (seat === null)
      return [rematch.offeredBy === null ? "" : t("rematch.onOffer"), null, newGame];
    const opponent = { name: nameAt(t, view, otherSeat(seat)) };
    const other = view.players[otherSeat(seat)];
    if (other?.kind === "deleted") return ["", null, newGame];
    const { connected, online } = presence.players[otherSeat(seat)];
    // A bot listens for challenges, and has stopped following this game.
    if (other && isBot(other) && rematch.offeredBy === null) {
      const { rules, turnSeconds, listed } = view;
      const first = view.first === seat ? "opponent" : "me";
      const challenge: GameRequest = {
        opponent: { user: other.handle },
        rules: rulesForRequest(rules),
        turnSeconds,
        listed,
        first,
      };
      if (!online) return [t("rematch.offline", opponent), null, newGame];
      return [
        "",
        button(t("rematch.challengeAgain"), () => entry.create(challenge), true),
        newGame,
      ];
    }

    if (offered) {
      const asked = t(online ? "rematch.asked" : "rematch.offerWaits", opponent);
      return [asked, button(t("rematch.cancel"), decline), newGame];
    }
    if (rematch.offeredBy !== null) {
      return [
        t(connected ? "rematch.offers" : "rematch.offersButAway", opponent),
        button(t("rematch.accept"), ask, true),
        button(t("rematch.decline"), decline),
      ];
    }
    const note = rematch.declinedBy === otherSeat(seat) ? t("rematch.declined", opponent) : "";
    return [note, button(t("rematch.offer"), ask, true), newGame];
  }

  const [note, first, second] = choices();
  const hadShots = view.players.some((player) => player?.shots.length);
  return (
    <div className="arrive flex flex-col gap-1.5">
      <p role="status" className="text-sm font-medium empty:absolute">
        {note}
      </p>
      <div className="flex flex-wrap gap-1.5 *:flex-auto *:px-2 lg:gap-2">
        {first}
        {second}
        {hadShots && (
          <ButtonLink href={`/game/${view.id}/review`}>{t("rematch.review")}</ButtonLink>
        )}
      </div>
      <ProblemText problem={problem ?? entry.problem} />
    </div>
  );
}

/** The running score of a run of rematches, this game included. */
export function SeriesScore({ view }: { view: View }): ReactNode {
  const t = useWords();
  const { series, outcome } = view;
  if (!series) return null;
  const near = view.seat ?? 0;
  const far = otherSeat(near);
  const wins = (seat: Seat): number => series[seat] + Number(outcome?.winner === seat);
  return (
    <p className="text-center text-sm text-soft">
      {t.rich("rematch.series", {
        near: view.seat === null ? nameAt(t, view, near) : t("common.you"),
        far: nameAt(t, view, far),
        nearWins: wins(near),
        farWins: wins(far),
        score: (score) => <b className="font-mono whitespace-nowrap text-ink">{score}</b>,
      })}
    </p>
  );
}

"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { ButtonLink } from "@/components/ui/button-link";
import { ProblemText } from "@/components/ui/problem-text";
import type { GameSession } from "@/lib/client/game-session";
import { rulesForRequest } from "@/lib/client/rules-for-request";
import { useAction } from "@/lib/client/use-action";
import { type GameRequest, useEnterGame } from "@/lib/client/use-enter-game";
import { levelOf } from "@/lib/protocol/levels";
import { isBot } from "@/lib/protocol/players";
import type { Seat } from "@/lib/rules";
import { atSeat, isTable, rivalOf } from "@/lib/rules";
import { nameAt, namesAt } from "./narration";
import { reviewPath } from "./review-path";

/** What can follow a finished game. */
export function Rematch({ game: { view, presence, send } }: { game: GameSession }): ReactNode {
  const t = useTranslator();
  const { busy, problem, run } = useAction();
  const entry = useEnterGame({ signedIn: true });
  const { seat, rematch } = view;
  const ask = (): unknown => run(() => send({ type: "rematch" }));
  const decline = (): unknown => run(() => send({ type: "decline_rematch" }));
  const offered =
    seat !== null && (rematch.wanted ?? [rematch.offeredBy]).includes(seat) && !rematch.gameId;

  const button = (label: string, onClick: () => unknown, primary = false): ReactNode => (
    <Button tone={primary ? "primary" : "plain"} disabled={busy || entry.busy} onClick={onClick}>
      {label}
    </Button>
  );

  function choices(): [note: string, main?: ReactNode, second?: ReactNode] {
    if (rematch.gameId) {
      return [
        "",
        <ButtonLink key="next" href={`/game/${rematch.gameId}`}>
          {t("rematch.see")}
        </ButtonLink>,
      ];
    }
    if (seat === null) return [rematch.offeredBy === null ? "" : t("rematch.onOffer")];
    if (isTable(view)) return choicesAtTable(seat);

    const opponent = { name: nameAt(t, view, rivalOf(view, seat)) };
    const other = view.players[rivalOf(view, seat)];
    if (other?.kind === "deleted") return [""];
    const { connected, online } = atSeat(presence.players, rivalOf(view, seat));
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
      if (!online) return [t("rematch.offline", opponent)];
      return ["", button(t("rematch.challengeAgain"), () => entry.create(challenge), true)];
    }

    if (offered) {
      const asked = t(online ? "rematch.asked" : "rematch.offerWaits", opponent);
      return [asked, button(t("rematch.cancel"), decline)];
    }
    if (rematch.offeredBy !== null) {
      return [
        t(connected ? "rematch.offers" : "rematch.offersButAway", opponent),
        button(t("rematch.accept"), ask, true),
        button(t("rematch.decline"), decline),
      ];
    }
    const note = rematch.declinedBy === rivalOf(view, seat) ? t("rematch.declined", opponent) : "";
    return [note, button(t("rematch.offer"), ask, true)];
  }

  function choicesAtTable(own: Seat): ReturnType<typeof choices> {
    const { wanted = [] } = rematch;
    const note =
      wanted.length > 0 ? t("table.wantRematch", { names: namesAt(t, view, wanted) }) : "";
    if (!offered) return [note, button(t("rematch.offer"), ask, true)];
    const hasCompany = wanted.some((each) => each !== own) || view.players.some(levelOf);
    const start = (): unknown => run(() => send({ type: "rematch", now: true }));
    return [
      note,
      hasCompany && button(t("table.startNow"), start),
      button(t("rematch.cancel"), decline),
    ];
  }

  const [note, main, second] = choices();
  const hadShots = view.players.some((player) => player?.shots.length);
  return (
    <div className="arrive flex flex-wrap gap-2">
      <p role="status" className="w-full text-center text-sm font-medium empty:absolute empty:w-0">
        {note}
      </p>
      <div className="flex flex-[1_1_14rem] flex-wrap gap-2 *:flex-auto empty:hidden">
        {main}
        {second}
      </div>
      <div className="flex flex-[1_1_16rem] flex-wrap gap-2 *:flex-auto *:px-2">
        {hadShots && <ButtonLink href={reviewPath(view)}>{t("rematch.review")}</ButtonLink>}

        <ButtonLink href="/" onClick={offered ? decline : undefined}>
          {t("game.newGame")}
        </ButtonLink>
      </div>
      <ProblemText problem={problem ?? entry.problem} className="w-full" />
    </div>
  );
}

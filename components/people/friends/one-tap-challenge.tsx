"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { gameRequest, mayRate } from "@/components/play/lobby/game-request";
import { Button } from "@/components/ui/button";
import { ForWhom } from "@/components/ui/person-row";
import { ProblemText } from "@/components/ui/problem-text";
import { useLobbyOptions } from "@/lib/client/preferences";
import { useEnterGame } from "@/lib/client/use-enter-game";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";
import { DAY_SECONDS, isPlayedOverDays } from "@/lib/rules";

const AWAY_TURN_SECONDS = 3 * DAY_SECONDS;

interface Props {
  readonly opponent: Identity & { readonly online: boolean };
  readonly me: Identity;
  readonly options: LobbyOptions;
}

/** Under the rules that are chosen in the lobby. Someone who is away is offered days for each turn. */
export function OneTapChallenge({ opponent, me, options: remembered }: Props): ReactNode {
  const t = useTranslator();
  const [options] = useLobbyOptions(remembered);
  const { busy, problem, create } = useEnterGame({ signedIn: true });
  const { online, handle, kind } = opponent;
  const terms = {
    ...options,
    turnSeconds: online || isPlayedOverDays(options) ? options.turnSeconds : AWAY_TURN_SECONDS,
    // It was meant for someone in particular, and nothing here shows it.
    headStart: 0,
    rated: options.rated && mayRate(options, me) && kind === "account",
  };

  return (
    <>
      <Button
        size="small"
        tone={online ? "primary" : "plain"}
        disabled={busy}
        onClick={() => create(gameRequest(options, terms, { user: handle }))}
      >
        {t(online ? "challenge.button" : "challenge.overDays")} <ForWhom player={opponent} />
      </Button>
      <ProblemText problem={problem} className="w-full" />
    </>
  );
}

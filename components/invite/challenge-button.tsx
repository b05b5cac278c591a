"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { useLobbyOptions } from "@/lib/client/preferences";
import { useEnterGame } from "@/lib/client/use-enter-game";
import { levelOf } from "@/lib/protocol/levels";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";
import { playerName } from "@/lib/words/names";
import { gameRequest, mayRate } from "../lobby/game-request";
import { ModePicker } from "../lobby/mode-picker";
import { OptionsSummary } from "../lobby/options-summary";
import { Button } from "../ui/button";
import { DialogButton } from "../ui/dialog-button";
import { ProblemText } from "../ui/problem-text";

interface Props {
  readonly opponent: Identity;
  readonly me: Identity | null;
  readonly options: LobbyOptions;
}

export function ChallengeButton(props: Props): ReactNode {
  const t = useWords();
  return (
    <DialogButton
      tone="primary"
      label={t("challenge.button")}
      title={t("challenge.title", { name: playerName(t, props.opponent) })}
    >
      <ChallengeForm {...props} />
    </DialogButton>
  );
}

function ChallengeForm({ opponent, me, options: remembered }: Props): ReactNode {
  const t = useWords();
  const [options, change] = useLobbyOptions(remembered);
  const { busy, problem, create } = useEnterGame(me !== null);
  const canBeRated = mayRate(options, me) && opponent.kind === "account";
  const computer = levelOf(opponent);
  const terms = { ...options, rated: options.rated && canBeRated };
  const request = gameRequest(terms, me, computer ? { computer } : { user: opponent.handle });
  return (
    <>
      <ModePicker options={options} waiting={{}} onChange={change} />
      <OptionsSummary options={options} mayRate={canBeRated} showLevel={false} onChange={change} />
      <ProblemText problem={problem} />
      <Button tone="primary" disabled={busy} onClick={() => create(request)}>
        {t("challenge.send")}
      </Button>
    </>
  );
}

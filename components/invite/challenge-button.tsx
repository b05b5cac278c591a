"use client";

import type { ReactNode } from "react";
import { useLobbyOptions } from "@/lib/client/preferences";
import { useEnterGame } from "@/lib/client/use-enter-game";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { isolated } from "@/lib/protocol/visible-text";
import { type Identity, LEVEL_NAMES, LEVELS } from "@/lib/rules";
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
  return (
    <DialogButton
      tone="primary"
      label="Challenge"
      title={`Challenge ${isolated(props.opponent.name)}`}
    >
      <ChallengeForm {...props} />
    </DialogButton>
  );
}

function ChallengeForm({ opponent, me, options: remembered }: Props): ReactNode {
  const [options, change] = useLobbyOptions(remembered);
  const { busy, problem, enter } = useEnterGame(me !== null);
  const canBeRated = mayRate(options, me) && opponent.kind === "account";
  const computer = LEVELS.find(
    (level) => opponent.kind === "computer" && LEVEL_NAMES[level] === opponent.name,
  );
  const terms = { ...options, rated: options.rated && canBeRated };
  const request = gameRequest(terms, me, computer ? { computer } : { user: opponent.handle });
  return (
    <>
      <ModePicker options={options} waiting={{}} onChange={change} />
      <OptionsSummary options={options} mayRate={canBeRated} showLevel={false} onChange={change} />
      <ProblemText problem={problem} />
      <Button tone="primary" disabled={busy} onClick={() => enter("/games", request)}>
        Send the challenge
      </Button>
    </>
  );
}

"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { gameRequest, mayRate } from "@/components/play/lobby/game-request";
import { ModePicker } from "@/components/play/lobby/mode-picker";
import { OptionsSummary } from "@/components/play/lobby/options-summary";
import { Button } from "@/components/ui/button";
import type { ButtonLook } from "@/components/ui/button-style";
import { DialogButton } from "@/components/ui/dialog-button";
import { ProblemText } from "@/components/ui/problem-text";
import { useLobbyOptions } from "@/lib/client/preferences";
import { useEnterGame } from "@/lib/client/use-enter-game";
import { levelOf } from "@/lib/protocol/levels";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";
import type { PlayingAs } from "@/lib/protocol/site";
import { playerName } from "@/lib/words/names";
import { useOwnName } from "./use-own-name";

interface Props {
  readonly opponent: Identity;
  readonly entrant: PlayingAs;
  readonly options: LobbyOptions;
  readonly size?: ButtonLook["size"];
}

export function ChallengeButton(props: Props): ReactNode {
  const t = useTranslator();
  return (
    <DialogButton
      tone="primary"
      size={props.size}
      label={t("challenge.button")}
      title={t("challenge.title", { name: playerName(t, props.opponent) })}
    >
      <ChallengeForm {...props} />
    </DialogButton>
  );
}

function ChallengeForm({ opponent, entrant, options: remembered }: Props): ReactNode {
  const t = useTranslator();
  const [options, change] = useLobbyOptions(remembered);
  const ownName = useOwnName(entrant);
  const { busy, problem, create } = useEnterGame(ownName);
  const canBeRated = mayRate(options, entrant.me) && opponent.kind === "account";
  const computer = levelOf(opponent);
  const terms = { ...options, rated: options.rated && canBeRated };
  const request = gameRequest(options, terms, computer ? { computer } : { user: opponent.handle });

  return (
    <>
      <ModePicker options={options} waiting={{}} onChange={change} />
      <OptionsSummary
        title={t("options.title")}
        options={options}
        mayRate={canBeRated}
        onChange={change}
      />
      {ownName.field}
      <ProblemText problem={problem} label={ownName.label} />
      <Button tone="primary" disabled={busy} onClick={() => create(request)}>
        {t("challenge.send")}
      </Button>
    </>
  );
}

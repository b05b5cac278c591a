"use client";

import { type ReactNode, useRef } from "react";
import { useWords } from "#use-words";
import { useLobbyOptions } from "@/lib/client/preferences";
import { useAction } from "@/lib/client/use-action";
import { type GameRequest, useEnterGame } from "@/lib/client/use-enter-game";
import { useStrayFocus } from "@/lib/client/use-stray-focus";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Identity } from "@/lib/protocol/players";
import { sentences } from "@/lib/words/formats";
import { Button } from "../ui/button";
import type { ButtonLook } from "../ui/button-style";
import { ProblemText } from "../ui/problem-text";
import { gameRequest, mayRate } from "./game-request";
import { ModePicker } from "./mode-picker";
import { OptionsSummary } from "./options-summary";
import { QueueWait } from "./queue-wait";
import { useSharedQuickPlay } from "./quick-play-context";
import { useLobby } from "./use-lobby";

interface Props {
  readonly me: Identity | null;
  readonly initialOptions: LobbyOptions;
}

export function PlayPanel({ me, initialOptions }: Props): ReactNode {
  const t = useWords();
  const signedIn = me !== null;
  const [options, changeOptions] = useLobbyOptions(initialOptions);
  const entry = useEnterGame(signedIn);
  const joining = useAction();
  const quickPlay = useSharedQuickPlay();
  const lobby = useLobby();
  const { mode, level } = options;
  const busy = entry.busy || joining.busy;

  const quickButton = useRef<HTMLButtonElement>(null);
  useStrayFocus(quickPlay.preset ? null : "choosing", () => quickButton.current);

  const othersOnline = (lobby?.online ?? 1) - 1;
  const waiting = { ...lobby?.waiting };
  if (quickPlay.preset) waiting[quickPlay.preset] = quickPlay.status?.others;

  function change(changes: Partial<LobbyOptions>): void {
    changeOptions(changes);
    if (!quickPlay.preset || !changes.mode) return;
    if (changes.mode === "custom") quickPlay.cancel();
    else void quickPlay.start(changes.mode, true);
  }

  function playButton(label: string, opponent: GameRequest["opponent"], look: ButtonLook = {}) {
    // A game played while in line may be left at any moment, so it has no clock to run out.
    const terms =
      quickPlay.preset && opponent !== "invite" ? { ...options, turnSeconds: null } : options;
    const play = (): unknown => entry.create(gameRequest(terms, me, opponent));
    return (
      <Button {...look} disabled={busy} onClick={play}>
        {label}
      </Button>
    );
  }

  const large = { size: "large", className: "max-sm:px-2" } as const;
  return (
    <section className="flex flex-col gap-4">
      <h1 className="text-[1.625rem]/[1.15] font-bold tracking-tight sm:text-4xl/[1.15] lg:text-5xl/[1.12]">
        {t.rich("lobby.slogan", { br: () => <br /> })}
      </h1>
      <p className="text-soft sm:text-lg">
        {sentences(
          t("lobby.noSignUp"),
          othersOnline > 0 && t("lobby.online", { others: othersOnline }),
        )}
      </p>
      <ModePicker options={options} waiting={waiting} onChange={change} />
      {quickPlay.preset ? (
        <QueueWait preset={quickPlay.preset} status={quickPlay.status} onCancel={quickPlay.cancel}>
          {playButton(t("lobby.computerMeanwhile"), { computer: level })}
          {playButton(t("lobby.invite"), "invite")}
        </QueueWait>
      ) : (
        <div className="grid grid-cols-2 gap-2.5 sm:flex sm:flex-wrap">
          {mode !== "custom" && (
            <Button
              ref={quickButton}
              tone="primary"
              size="large"
              className="col-span-2 text-lg! sm:px-9"
              disabled={busy}
              onClick={() => joining.run(() => quickPlay.start(mode, signedIn))}
            >
              {t("common.quickPlay")}
            </Button>
          )}
          {playButton(t("lobby.invite"), "invite", {
            ...large,
            tone: mode === "custom" ? "primary" : "plain",
          })}
          {playButton(t("lobby.computer"), { computer: level }, large)}
        </div>
      )}
      <ProblemText problem={entry.problem ?? joining.problem ?? quickPlay.problem} />
      <OptionsSummary options={options} mayRate={mayRate(options, me)} onChange={change} />
    </section>
  );
}

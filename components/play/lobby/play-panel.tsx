"use client";

import { type ReactNode, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { useOwnName } from "@/components/play/invite/use-own-name";
import { OpenTable } from "@/components/play/table/open-table";
import { Dialog } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { ProblemText } from "@/components/ui/problem-text";
import { useLobbyOptions } from "@/lib/client/preferences";
import { useAction } from "@/lib/client/use-action";
import { useEnterGame } from "@/lib/client/use-enter-game";
import { useFreshOnReturn } from "@/lib/client/use-fresh-on-return";
import { useStrayFocus } from "@/lib/client/use-stray-focus";
import type { Level } from "@/lib/protocol/levels";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import { isSheltered } from "@/lib/protocol/players";
import type { PlayingAs } from "@/lib/protocol/site";
import type { LevelRecords } from "@/lib/server/features/profiles/protocol";
import { sentences } from "@/lib/words/formats";
import { gameRequest, mayRate } from "./game-request";
import { LevelCards } from "./level-cards";
import { ModePicker } from "./mode-picker";
import { OptionsSummary } from "./options-summary";
import { QueueWait } from "./queue-wait";
import { useSharedQuickPlay } from "./quick-play-context";
import { useLobby } from "./use-lobby";
import { useNameInQueue } from "./use-name-in-queue";
import { WayToPlay } from "./way-to-play";

interface Props {
  readonly entrant: PlayingAs;
  readonly initialOptions: LobbyOptions;
  readonly records: LevelRecords;
}

const WAY = "min-h-19 flex-[1_1_9rem] justify-center p-2 text-center text-lg [&>div]:flex-none";

export function PlayPanel({ entrant, initialOptions, records }: Props): ReactNode {
  const t = useTranslator();
  const [options, changeOptions] = useLobbyOptions(initialOptions);
  const ownName = useOwnName(entrant, takeName, takeName);
  const entry = useEnterGame(ownName);
  const joining = useAction();
  const [isOpeningTable, setOpeningTable] = useState(false);
  const quickPlay = useSharedQuickPlay();
  const nameInQueue = useNameInQueue(ownName.newName, quickPlay.preset !== null);
  const lobby = useLobby();
  useFreshOnReturn(records);
  const { mode, computer } = options;
  const busy = entry.busy || joining.busy;
  const canBeRated = mayRate(options, entrant.me);
  const quickButton = useRef<HTMLButtonElement>(null);
  useStrayFocus(quickPlay.preset ? null : "choosing", () => quickButton.current);

  const othersOnline = (lobby?.online ?? 1) - 1;
  const waiting = { ...lobby?.waiting };
  if (quickPlay.preset) waiting[quickPlay.preset] = quickPlay.status?.others;

  function takeName(): void {
    nameInQueue.take();
  }

  function change(changes: Partial<LobbyOptions>): void {
    changeOptions(changes);
    if (!quickPlay.preset || !changes.mode) return;
    if (changes.mode === "custom") quickPlay.cancel();
    else void quickPlay.start(changes.mode, { signedIn: true });
  }

  const invite = (): unknown =>
    entry.create(
      gameRequest(options, { ...options, rated: options.rated && canBeRated }, "invite"),
    );

  function playComputer(level: Level): unknown {
    // A game played while in line may be left at any moment, so it has no clock to run out.
    const turnSeconds = quickPlay.preset ? null : computer.turnSeconds;
    return entry.create(gameRequest(options, { ...computer, turnSeconds }, { computer: level }));
  }

  return (
    <section className="flex flex-col gap-3">
      <div>
        <h1 className="text-2xl/tight font-bold tracking-tight lg:text-4xl/tight">
          {t("lobby.slogan")}
        </h1>
        <p className="mt-1 text-soft">
          {sentences(
            (!entrant.me || entrant.me.kind === "guest") && t("lobby.noSignUp"),
            othersOnline > 0 && t("lobby.online", { others: othersOnline }),
          )}
        </p>
      </div>
      <ModePicker options={options} waiting={waiting} onChange={change} hideLegend />
      <div className="flex empty:hidden max-sm:*:grow">{ownName.field}</div>
      <ProblemText
        problem={entry.problem ?? joining.problem ?? nameInQueue.problem ?? quickPlay.problem}
        label={ownName.label}
      />
      <div className="flex flex-wrap gap-2.5">
        {quickPlay.preset && (
          <QueueWait
            preset={quickPlay.preset}
            status={quickPlay.status}
            onCancel={quickPlay.cancel}
          />
        )}
        {!quickPlay.preset && mode !== "custom" && !isSheltered(entrant.me) && (
          <WayToPlay
            ref={quickButton}
            label={t("common.quickPlay")}
            busy={busy}
            onPlay={() => joining.run(() => quickPlay.start(mode, ownName))}
            className={`${WAY} border-aim! bg-aim! text-on-strong hover:brightness-110`}
          >
            <span className="py-1.5">{t("lobby.quickPlayTerms")}</span>
          </WayToPlay>
        )}
        <WayToPlay
          label={t("lobby.invite")}
          busy={busy}
          onPlay={invite}
          className={WAY}
          options={
            <OptionsSummary
              title={t("lobby.inviteOptions")}
              options={options}
              mayRate={canBeRated}
              onChange={change}
            />
          }
        />
        <WayToPlay
          label={t("seating.open")}
          busy={busy}
          onPlay={() => setOpeningTable(true)}
          className={`max-sm:min-h-0! ${WAY}`}
        >
          <span className="text-soft sm:py-1.5">{t("seating.openTerms")}</span>
        </WayToPlay>
        {isOpeningTable && (
          <Dialog title={t("seating.open")} onClose={() => setOpeningTable(false)}>
            <OpenTable options={options} entry={entry} onChange={change} />
          </Dialog>
        )}
        <Link href="/local" className={`way hover:border-soft max-sm:min-h-0! ${WAY}`}>
          <span className="font-semibold">{t("lobby.sameDevice")}</span>{" "}
          <span className="text-sm text-soft sm:py-1.5">{t("lobby.sameDeviceTerms")}</span>
        </Link>
      </div>
      <section aria-label={t("lobby.computer")} className="mt-1">
        <div className="mb-1 flex flex-wrap items-center justify-between gap-x-3">
          <h2 className="eyebrow">{t("lobby.computer")}</h2>
          <OptionsSummary
            title={t("lobby.computerOptions")}
            options={computer}
            mayRate={false}
            withoutDays
            onChange={(changes) => change({ computer: { ...computer, ...changes } })}
          />
        </div>
        <LevelCards records={records} busy={busy} onPlay={playComputer} />
      </section>
    </section>
  );
}

"use client";

import { type ReactNode, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { Scene } from "@/components/art/scene";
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
  /** They get a welcome, where others get to their games. */
  readonly isNewcomer: boolean;
}

const WAY =
  "min-h-13 flex-[1_1_9rem] justify-center px-2 py-1 text-center sm:min-h-17 sm:text-lg [&>div]:flex-none";
const LEADING =
  "border-aim! bg-aim! text-on-strong hover:brightness-110 [--on-way:var(--color-on-strong)]";

export function PlayPanel({ entrant, initialOptions, records, isNewcomer }: Props): ReactNode {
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

  const isSomeoneWaiting = mode !== "custom" && Boolean(waiting[mode]);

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
    <section className="flex flex-col gap-2 sm:gap-3">
      <Welcome
        isShown={isNewcomer}
        note={
          othersOnline > 0
            ? t("lobby.online", { others: othersOnline })
            : (!entrant.me || entrant.me.kind === "guest") && t("lobby.noSignUp")
        }
      />
      <ModePicker options={options} waiting={waiting} onChange={change} hideLegend />
      <div className="flex empty:hidden max-sm:*:grow">{ownName.field}</div>
      <ProblemText
        problem={entry.problem ?? joining.problem ?? nameInQueue.problem ?? quickPlay.problem}
        label={ownName.label}
      />
      <div className="flex flex-wrap gap-1.5 sm:gap-2.5">
        {quickPlay.preset && (
          <QueueWait
            preset={quickPlay.preset}
            status={quickPlay.status}
            onCancel={quickPlay.cancel}
          />
        )}
        <WayToPlay
          label={t("lobby.invite")}
          busy={busy}
          onPlay={invite}
          className={`${WAY} ${isSomeoneWaiting ? "" : LEADING}`}
          options={
            <OptionsSummary
              title={t("lobby.inviteOptions")}
              options={options}
              mayRate={canBeRated}
              onChange={change}
            />
          }
        />
        {!quickPlay.preset && mode !== "custom" && !isSheltered(entrant.me) && (
          <WayToPlay
            ref={quickButton}
            label={t("common.quickPlay")}
            busy={busy}
            onPlay={() => joining.run(() => quickPlay.start(mode, ownName))}
            className={`${WAY} ${isSomeoneWaiting ? LEADING : ""}`}
          >
            {" "}
            <span className="way-terms">{t("lobby.quickPlayTerms")}</span>
          </WayToPlay>
        )}
        <WayToPlay
          label={t("seating.open")}
          busy={busy}
          onPlay={() => setOpeningTable(true)}
          className={WAY}
        >
          <span className="way-terms">{t("seating.openTerms")}</span>
        </WayToPlay>
        {isOpeningTable && (
          <Dialog title={t("seating.open")} onClose={() => setOpeningTable(false)}>
            <OpenTable options={options} entry={entry} onChange={change} />
          </Dialog>
        )}
        <Link href="/local" className={`way hover:border-soft ${WAY}`}>
          <span className="font-semibold">{t("lobby.sameDevice")}</span>{" "}
          <span className="way-terms">{t("lobby.sameDeviceTerms")}</span>
        </Link>
      </div>
      <section aria-label={t("lobby.computer")}>
        {" "}
        <div className="flex flex-wrap items-center justify-between gap-x-3">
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

function Welcome({ isShown, note }: { isShown: boolean; note: string | false }): ReactNode {
  const t = useTranslator();
  if (!isShown)
    return (
      <>
        <h1 className="sr-only">{t("lobby.slogan")}</h1>
        <p className="eyebrow">{t("game.newGame")}</p>
      </>
    );
  return (
    <div className="grid *:[grid-area:1/1]">
      <Scene
        vessel="admiral"
        className="min-h-26 rounded-xl [--berth:96%] sm:min-h-32 rtl:-scale-x-100 [@media(height<28rem)]:hidden"
      />
      <div className="relative max-w-[55%] px-3 pt-2 pb-7 sm:max-w-[68%] sm:px-5 sm:pt-4 sm:pb-11 [@media(height<28rem)]:p-0!">
        <h1 className="text-xl/6 font-bold tracking-tight lg:text-3xl">{t("lobby.slogan")}</h1>
        {/* Always one line, so that news from the lobby moves no button. */}
        <p className="h-lh truncate text-sm">{note}</p>
      </div>
    </div>
  );
}

"use client";
import dynamic from "next/dynamic";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { useTranslator } from "#use-translator";
import { Placement } from "@/components/board/placement/placement";
import { Battle } from "@/components/play/game/battle";
import { GameFrame } from "@/components/play/game/game-frame";
import { movesIn, nameAt } from "@/components/play/game/narration";
import { ResignButton } from "@/components/play/game/resign-button";
import { Result } from "@/components/play/game/result";
import { RulesSummary } from "@/components/play/game/rules-summary";
import { SeriesScore } from "@/components/play/game/series-score";
import type { GameSlots } from "@/components/play/game/slots";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import type { GameSession } from "@/lib/client/game-session";
import {
  afterComputersTurn,
  type LocalGame,
  type LocalPlayers,
  localRematch,
  readLocalGame,
} from "@/lib/client/local/local-game";
import { localSession } from "@/lib/client/local/local-session";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useStored } from "@/lib/client/use-stored";
import type { LobbyOptions } from "@/lib/protocol/lobby-options";
import type { Viewer } from "@/lib/rules";
import { actorOf, isTable } from "@/lib/rules";
import { HandOver } from "./hand-over";
import { LocalSetup } from "./local-setup";
import { SharedBattle } from "./shared-battle";
import { SharedTable } from "./shared-table";

const LocalReview = dynamic(() => import("./local-review"));

const COMPUTER_PAUSE_MS = 700;

/** Gives the game's screens a game that is kept in this browser. */
export function LocalPlay({ initialOptions }: { initialOptions: LobbyOptions }): ReactNode {
  const [text, setText] = useStored("local-game", "browser");
  const local = useMemo(() => readLocalGame(text), [text]);
  const [last, setLast] = useState<LocalPlayers | null>(null);
  const save = (next: LocalGame): void => setText(JSON.stringify(next));
  // Only the browser knows whether a game is under way.
  if (!useHydrated()) return null;
  if (!local) return <LocalSetup initialOptions={initialOptions} last={last} onStart={save} />;

  function leave(): void {
    setLast(local);
    setText(null);
  }

  return <LocalScreen key={local.id} local={local} save={save} onLeave={leave} />;
}

interface Props {
  readonly local: LocalGame;
  readonly save: (next: LocalGame) => void;
  readonly onLeave: () => void;
}

function LocalScreen({ local, save, onLeave }: Props): ReactNode {
  const t = useTranslator();
  const sessionOf = (viewer: Viewer): GameSession =>
    localSession(local, viewer, save, (seat) => t("local.player", { number: seat + 1 }));
  const game = sessionOf(local.level ? 0 : null);
  const { view } = game;
  const [isReviewing, setReviewing] = useState(false);

  const computersVersion = local.level && view.turn?.seat === 1 ? view.version : null;
  const moveComputer = useEffectEvent(() => save(afterComputersTurn(local)));
  useEffect(() => {
    if (computersVersion === null) return;
    const timer = setTimeout(moveComputer, COMPUTER_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [computersVersion]);

  const leave = (
    <DialogButton tone="quiet" size="small" label={t("game.newGame")} title={t("local.leaveTitle")}>
      <p className="text-soft">{t("local.leaveEffect")}</p>
      <Button tone="danger" onClick={onLeave}>
        {t("local.leave")}
      </Button>
    </DialogButton>
  );
  const slots: GameSlots = {
    afterwards: () => (
      <div className="arrive flex flex-wrap gap-2 *:flex-auto">
        <Button tone="primary" className="basis-full!" onClick={() => save(localRematch(local))}>
          {t("rematch.offer")}
        </Button>
        {movesIn(game.events).length > 0 && (
          <Button onClick={() => setReviewing(true)}>{t("rematch.review")}</Button>
        )}
        <Button onClick={onLeave}>{t("game.newGame")}</Button>
      </div>
    ),
    links: () =>
      !view.outcome && (
        <div>
          {" "}
          <ResignButton game={game} size="small" />
          {leave}
        </div>
      ),
  };

  function stage(): ReactNode {
    if (isReviewing)
      return (
        <LocalReview
          game={game}
          back={{ href: "/local", label: t("review.back"), onClick: () => setReviewing(false) }}
        />
      );
    if (view.outcome) return <Result game={game} slots={slots} debrief={null} />;
    if (view.turn && isTable(view))
      return <SharedTable toMove={actorOf(view.turn)} sessionOf={sessionOf} leave={leave} />;
    if (view.turn)
      return local.level ? (
        <Battle game={game} slots={slots} />
      ) : (
        <SharedBattle game={game} sessionOf={sessionOf} links={leave} />
      );

    const seat = view.players.findIndex((each) => !each?.ready);
    const player = view.players[seat];
    const title = local.level ? undefined : t("local.arrange", { name: nameAt(t, view, seat) });
    const placing = (
      <div className="placement-screen">
        <div className="placement-screen-main">
          <Placement game={sessionOf(seat)} seat={seat} suggestedFleet={null} title={title} />
        </div>
        <aside className="placement-screen-side flex flex-col gap-3">
          <RulesSummary setup={view} showFleet className="card p-4" />
          <SeriesScore view={view} />
          {leave}
        </aside>
      </div>
    );
    return local.level || !player ? (
      placing
    ) : (
      <HandOver key={seat} to={player} footer={leave}>
        {placing}
      </HandOver>
    );
  }

  return <GameFrame game={game}>{stage()}</GameFrame>;
}

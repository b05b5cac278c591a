"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import type { GameSession } from "@/lib/client/game-session";
import { hasWon, isTable } from "@/lib/rules";
import { Celebration } from "./celebration";
import { announcementOf, movesIn } from "./narration";
import { loadStageAfter } from "./stages";
import { useSoundsAndAlerts } from "./use-sounds-and-alerts";

/** What stays through every stage of a game: its sounds, what a screen reader hears, and the cheer at the end. */
export function GameFrame({
  game,
  children,
}: {
  game: GameSession;
  children: ReactNode;
}): ReactNode {
  const t = useTranslator();
  const { view, events } = game;
  useSoundsAndAlerts(game);
  const [wasOver] = useState(view.outcome !== null);
  const winner = view.outcome?.winner ?? null;
  const isWonHere = winner !== null && (hasWon(view.outcome, view.seat) || game.isSharedDevice);

  // On a phone, the button that began or ended the battle can be far below the headline.
  const inBattle = view.phase === "battle";
  const wasInBattle = useRef(inBattle);
  useEffect(() => {
    if (inBattle !== wasInBattle.current) window.scrollTo(0, 0);
    wasInBattle.current = inBattle;
  }, [inBattle]);

  // Fetched once the game moves on while we watch, so that no stage waits. A failure is met again then.
  const [firstVersion] = useState(view.version);
  const isMoving = view.version > firstVersion;
  const atTable = isTable(view);
  useEffect(() => {
    if (isMoving) loadStageAfter(view.phase, atTable).catch(() => {});
  }, [isMoving, view.phase, atTable]);

  return (
    <div data-link={game.link}>
      {children}
      {isWonHere && !wasOver && <Celebration />}
      <p role="log" aria-label={t("game.lastMove")} className="sr-only">
        {view.turn || view.outcome ? announcementOf(t, view, movesIn(events)) : ""}
      </p>
    </div>
  );
}

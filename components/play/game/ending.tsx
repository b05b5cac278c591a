"use client";
import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { GameSession } from "@/lib/client/game-session";
import { isTable } from "@/lib/rules";
import type { Debrief } from "./result";
import { Result } from "./result";
import type { GameSlots } from "./slots";

const Battle = dynamic(() => import("./battle").then((module) => module.Battle));

const TableBattle = dynamic(() =>
  import("../table/table-battle").then((module) => module.TableBattle),
);

interface Props {
  readonly game: GameSession;
  readonly slots: GameSlots;
  readonly debrief: Debrief | null;
}

/** A player's result, with the replay a step away. */
export function Ending({ game, slots, debrief }: Props): ReactNode {
  const [replaying, setReplaying] = useState(useSearchParams().has("move"));

  // The replay is a step in the history, so that Back returns to the result.
  const hasStepped = useRef(false);
  useEffect(() => {
    const hearBack = (): void => setReplaying(new URLSearchParams(location.search).has("move"));
    window.addEventListener("popstate", hearBack);
    return () => window.removeEventListener("popstate", hearBack);
  }, []);

  function showReplay(): void {
    history.pushState(null, "", location.pathname);
    hasStepped.current = true;
    setReplaying(true);
  }

  function showResult(): void {
    if (hasStepped.current) history.back();
    else history.replaceState(null, "", location.pathname);
    setReplaying(false);
  }

  const Boards = isTable(game.view) ? TableBattle : Battle;
  if (replaying) return <Boards game={game} slots={slots} onShowResult={showResult} />;
  return <Result game={game} slots={slots} debrief={debrief} onReplay={showReplay} />;
}

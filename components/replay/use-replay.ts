import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { LiveGame } from "@/lib/client/use-game";
import { rewind, SEATS, type Seat, type View, withFleets } from "@/lib/rules";
import { type Move, movesIn } from "../game/narration";
import { useArrowKeys } from "./use-arrow-keys";

export const SPEEDS = [0.5, 1, 2, 4] as const;
const MOVE_MS = 900;
/** Browsers limit how often the address may change, and scrubbing would pass that limit. */
const ADDRESS_DELAY_MS = 150;

export type Perspective = Seat | "both";

export interface Replay {
  /** Spectators may always go back, and players once the game is over. */
  readonly available: boolean;
  /** The game as it is to be drawn, and the moves that led there. */
  readonly view: View;
  readonly moves: readonly Move[];
  readonly allMoves: readonly Move[];
  readonly rewound: boolean;
  readonly playing: boolean;
  readonly speed: number;
  readonly perspective: Perspective;
  /** Shows the game after that many moves. Reaching the last one follows the game again. */
  goTo(move: number): void;
  togglePlay(): void;
  setSpeed(speed: number): void;
  setPerspective(perspective: Perspective): void;
}

export function useReplay({ view: latest, events }: LiveGame): Replay {
  const allMoves = useMemo(() => movesIn(events), [events]);
  const total = allMoves.length;
  const named = useSearchParams().get("move") ?? "";
  const [pinned, setPinned] = useState(/^\d+$/.test(named) ? Number(named) : null);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [perspective, setPerspective] = useState<Perspective>("both");

  const available = latest.seat === null || latest.phase === "over";
  const rewound = available && pinned !== null && pinned < total;
  const position = rewound ? pinned : total;
  const view = useMemo(() => {
    const earlier = rewound ? rewind(latest, events, position) : latest;
    if (!latest.outcome) return earlier;
    return withFleets(earlier, latest, perspective === "both" ? SEATS : [perspective]);
  }, [rewound, latest, events, position, perspective]);

  function moveTo(move: number): void {
    setPinned(move >= total ? null : Math.max(move, 0));
    if (move >= total) setPlaying(false);
  }

  function goTo(move: number): void {
    setPlaying(false);
    moveTo(move);
  }

  function togglePlay(): void {
    if (!rewound) moveTo(0);
    setPlaying(!playing && total > 0);
  }

  const stepForward = useEffectEvent(() => moveTo(position + 1));
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(stepForward, MOVE_MS / speed);
    return () => clearInterval(timer);
  }, [playing, speed]);

  useArrowKeys(available, (key) => {
    const target = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: total }[key];
    if (target !== undefined) goTo(target);
    return target !== undefined;
  });
  useMoveInAddress(latest.id, rewound ? position : null);

  const moves = allMoves.slice(0, position);
  const settings = { playing, speed, perspective, setSpeed, setPerspective };
  return { available, view, moves, allMoves, rewound, goTo, togglePlay, ...settings };
}

export function gamePath(gameId: string, move: number | null): string {
  return move === null ? `/game/${gameId}` : `/game/${gameId}?move=${move}`;
}

function useMoveInAddress(gameId: string, move: number | null): void {
  useEffect(() => {
    const path = gamePath(gameId, move);
    const timer = setTimeout(() => {
      const stillHere = location.pathname === gamePath(gameId, null);
      if (stillHere && location.pathname + location.search !== path)
        history.replaceState(null, "", path);
    }, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [gameId, move]);
}

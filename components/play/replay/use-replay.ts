import { useSearchParams } from "next/navigation";
import { useEffect, useMemo, useState } from "react";
import type { GameSession } from "@/lib/client/game-session";
import type { View } from "@/lib/protocol/view";
import {
  moveAsTold,
  rewind,
  rivalsOf,
  type Seat,
  seatsIn,
  sideOf,
  targetOf,
  withFleets,
} from "@/lib/rules";
import { type Move, movesIn } from "../game/narration";
import { type Playhead, usePlayhead } from "./use-playhead";

/** Browsers limit how often the address may change, and scrubbing would pass that limit. */
const ADDRESS_DELAY_MS = 150;

export type Perspective = Seat | "both";

export interface Replay extends Playhead {
  /** Spectators may always go back, and players once the game is over. */
  readonly available: boolean;
  /** The game as it is to be drawn, and the moves that led there. */
  readonly view: View;
  readonly moves: readonly Move[];
  readonly allMoves: readonly Move[];
  readonly perspective: Perspective;
  setPerspective(perspective: Perspective): void;
}

export function useReplay(
  { view: latest, events }: Pick<GameSession, "view" | "events">,
  available = latest.seat === null || latest.phase === "over",
  start: number | null = null,
): Replay {
  const named = useSearchParams().get("move") ?? "";

  const [perspective, setPerspective] = useState<Perspective>("both");

  const allMoves = useMemo(() => {
    const hidden = perspective === "both" ? [] : rivalsOf(latest, perspective);
    return movesIn(events).map((move) =>
      hidden.includes(targetOf(latest, move))
        ? { ...move, ...moveAsTold(latest.rules, move) }
        : move,
    );
  }, [events, latest, perspective]);
  const playhead = usePlayhead(
    allMoves.length,
    available,
    /^\d+$/.test(named) ? Number(named) : start,
  );
  const { rewound, position } = playhead;
  const view = useMemo(() => {
    const earlier = rewound ? rewind(latest, events, position) : latest;
    if (!latest.outcome) return earlier;
    const isShown = (seat: Seat): boolean =>
      perspective === "both" || sideOf(latest, seat) === sideOf(latest, perspective);
    return withFleets(earlier, latest, seatsIn(latest).filter(isShown));
  }, [rewound, latest, events, position, perspective]);

  useMoveInAddress(latest.id, rewound ? position : null);

  const moves = allMoves.slice(0, position);
  return { ...playhead, available, view, moves, allMoves, perspective, setPerspective };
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

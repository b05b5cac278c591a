import { useEffect, useEffectEvent, useState } from "react";
import { useArrowKeys } from "./use-arrow-keys";

export const SPEEDS = [0.5, 1, 2, 4] as const;
const MOVE_MS = 900;

export interface Playhead {
  /** How many moves are shown, of how many. */
  readonly position: number;
  readonly total: number;
  readonly rewound: boolean;
  readonly playing: boolean;
  readonly speed: number;
  /** Shows that many moves. Reaching the last one follows new moves again. */
  goTo(move: number): void;
  togglePlay(): void;
  setSpeed(speed: number): void;
}

/** A place in a list of moves that may still be growing. While not `available`, it is the end. */
export function usePlayhead(
  total: number,
  available = true,
  start: number | null = null,
): Playhead {
  const [pinned, setPinned] = useState(available ? start : null);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const rewound = available && pinned !== null && pinned < total;
  const position = rewound ? pinned : total;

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

  return { position, total, rewound, playing, speed, goTo, togglePlay, setSpeed };
}

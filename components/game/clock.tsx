"use client";

import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { useCountdown } from "@/lib/client/use-countdown";
import type { LiveGame } from "@/lib/client/use-game";
import { deadlineOf, type View } from "@/lib/rules";

const WARNING_SECONDS = 10;

export function isViewersMove({ seat, turn, phase, players }: View): boolean {
  if (seat === null) return false;
  return phase === "placing" ? !players[seat]?.ready : turn?.seat === seat;
}

export function Clock({ game }: { game: LiveGame }): ReactNode {
  const { view } = game;
  const seconds = useCountdown(deadlineOf(view), game);
  if (seconds === null) return null;
  const stopped = game.stoppedAt !== null;
  const mine = isViewersMove(view) && !stopped;
  const label = mine ? "Your time" : "Time for this move";
  const warnAt = Math.min(WARNING_SECONDS, Math.ceil((view.turnSeconds ?? 0) / 3));
  const urgent = mine && seconds <= warnAt;
  const running = urgent ? "clock-urgent bg-danger text-on-strong" : "bg-aim text-on-strong";
  return (
    <div className="headline-clock">
      <span
        role="timer"
        aria-label={stopped ? "The clock is stopped" : label}
        className={`flex items-center gap-1 rounded-lg forced-colors:border px-2.5 font-mono font-bold tabular-nums ${mine ? running : "bg-ink/8 text-soft"}`}
      >
        {stopped && <Pause className="size-[0.7em]" />}
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
      <span role="alert" className="sr-only">
        {urgent && "Your time is running out."}
      </span>
    </div>
  );
}

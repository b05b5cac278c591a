"use client";

import { Pause } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { GameSession } from "@/lib/client/game-session";
import type { View } from "@/lib/protocol/view";
import { actorOf, deadlineOf } from "@/lib/rules";
import { roughDuration } from "@/lib/words/formats";
import { useCountdown, useHeldAfterStop } from "./use-countdown";

const WARNING_SECONDS = 10;

export function isViewersMove({ seat, turn, phase, players }: View): boolean {
  if (seat === null) return false;
  return phase === "placing" ? !players[seat]?.ready : turn !== null && actorOf(turn) === seat;
}

export function Clock({ game }: { game: GameSession }): ReactNode {
  const t = useTranslator();
  const { view } = game;
  const seconds = useHeldAfterStop(useCountdown(deadlineOf(view), game), game);
  if (seconds === null) return null;
  const stopped = game.stoppedAt !== null;
  const mine = isViewersMove(view) && !stopped;
  const label = mine ? t("game.yourTime") : t("game.timeForMove");
  const warnAt = Math.min(WARNING_SECONDS, Math.ceil((view.turnSeconds ?? 0) / 3));
  const urgent = mine && seconds <= warnAt;
  const running = urgent ? "clock-urgent bg-danger text-on-strong" : "bg-aim text-on-strong";
  return (
    <div className="headline-clock">
      <span
        role="timer"
        aria-label={stopped ? t("game.clockStopped") : label}
        className={`flex items-center gap-1 rounded-lg forced-colors:border px-2.5 font-bold whitespace-nowrap tabular-nums ${seconds >= 7200 ? "text-base/7" : "font-mono"} ${mine ? running : "bg-ink/8 text-soft"}`}
      >
        {stopped && <Pause className="size-[0.7em]" />}
        {seconds >= 7200
          ? roughDuration(t, seconds)
          : t("game.clock", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 })}
      </span>
      <span role="alert" className="sr-only">
        {urgent && t("game.runningOut")}
      </span>
    </div>
  );
}

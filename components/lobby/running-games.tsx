"use client";

import type { ReactNode } from "react";
import { useRunningGames } from "@/lib/client/use-running-games";
import type { RunningGame } from "@/lib/protocol/site";
import { clockName, MODE_NAMES } from "../game/rule-words";
import { Link } from "../ui/link";
import { PlayerName } from "../ui/player-name";

export function RunningGames({ initial }: { initial: readonly RunningGame[] }): ReactNode {
  const games = useRunningGames(initial);
  if (games.length === 0) return null;
  return (
    <section className="flex flex-col gap-2">
      <h2 className="eyebrow">Your games</h2>
      <ul aria-label="Your running games" className="flex flex-col gap-2">
        {games.map((game) => (
          <li key={game.id}>
            <Link
              href={`/game/${game.id}`}
              className={`card flex items-center gap-3 px-4 py-3 text-[0.9375rem] ${game.yourMove ? "border-aim" : "hover:border-soft"}`}
            >
              <span className="flex min-w-0 flex-1 flex-wrap gap-x-3">
                <span className="font-bold">{statusOf(game)}</span>{" "}
                <span className="text-soft">
                  {game.opponent && (
                    <>
                      against <PlayerName player={game.opponent} /> ·{" "}
                    </>
                  )}
                  {MODE_NAMES[game.mode]} · {clockName(game.turnSeconds)}
                </span>
              </span>
              <span className="link">Resume</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function statusOf({ phase, yourMove }: RunningGame): string {
  if (phase === "waiting") return "Invite open";
  if (phase === "placing") return yourMove ? "Place your fleet" : "Waiting to start";
  return yourMove ? "Your turn" : "Their turn";
}

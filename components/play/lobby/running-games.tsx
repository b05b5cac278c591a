"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Sea } from "@/components/board/drawing/sea";
import { Link } from "@/components/ui/link";
import { PlayerName } from "@/components/ui/player-name";
import { TimeLeft } from "@/components/ui/time-left";
import type { RunningGame } from "@/lib/protocol/site";
import { isPlayedOverDays } from "@/lib/rules";
import { decimal, labels } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";
import { clockName } from "../game/rule-words";
import { pictureOf } from "./mode-pictures";
import { useRunningGames } from "./use-running-games";

export function RunningGames({ initial }: { initial: readonly RunningGame[] }): ReactNode {
  const t = useTranslator();
  const games = useRunningGames(initial);
  if (games.length === 0) return null;
  return (
    <section className="flex flex-col gap-1.5 max-md:-order-2">
      <h2 className="eyebrow">{t("yourGames.title")}</h2>
      <ul aria-label={t("yourGames.label")} className="grid gap-2 lg:grid-cols-2">
        {games.map((game) => (
          <li key={game.id}>
            <Link
              href={`/game/${game.id}`}
              className={`card group flex h-full items-center gap-3 p-2 pe-3 text-[0.9375rem] hover:border-soft ${game.yourMove ? "border-aim" : ""}`}
            >
              <Sea display={pictureOf(game.mode)} className="size-12 shrink-0 lg:size-16" />
              <span className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-3 gap-y-1">
                <span className="min-w-0">
                  {game.opponent && (
                    <span className="block wrap-anywhere">
                      <PlayerName player={game.opponent} />
                      {game.others > 1 && ` +${decimal(t, game.others - 1)}`}
                    </span>
                  )}{" "}
                  <span className="block text-sm text-soft">
                    {labels(modeName(t, game.mode), clockName(t, game.turnSeconds))}
                  </span>
                </span>{" "}
                <span
                  className={
                    game.yourMove
                      ? "rounded-lg bg-aim px-3 py-2 font-semibold text-on-strong"
                      : "text-soft"
                  }
                >
                  {statusOf(t, game)}
                  {game.deadline !== null && isPlayedOverDays(game) && (
                    <>
                      {" "}
                      · <TimeLeft deadline={game.deadline} />
                    </>
                  )}
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function statusOf(t: Translator, { phase, yourMove }: RunningGame): string {
  if (phase === "waiting") return t("yourGames.inviteOpen");
  if (phase === "placing") return yourMove ? t("yourGames.place") : t("yourGames.waiting");
  return yourMove ? t("yourGames.yourTurn") : t("yourGames.theirTurn");
}

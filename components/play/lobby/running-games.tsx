"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Link } from "@/components/ui/link";
import { PlayerName } from "@/components/ui/player-name";
import { TimeLeft } from "@/components/ui/time-left";
import type { RunningGame } from "@/lib/protocol/site";
import { isPlayedOverDays } from "@/lib/rules";
import { decimal, labels } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";
import { clockName } from "../game/rule-words";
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
              className={`card group flex h-full flex-wrap items-center gap-x-3 px-3 py-2.5 text-[0.9375rem] ${game.yourMove ? "border-aim ring-1 ring-aim" : ""}`}
            >
              {game.opponent && (
                <span className="wrap-anywhere">
                  <PlayerName player={game.opponent} />
                  {game.others > 1 && ` +${decimal(t, game.others - 1)}`}
                </span>
              )}{" "}
              <span className="text-sm text-soft">
                {labels(modeName(t, game.mode), clockName(t, game.turnSeconds))}
              </span>{" "}
              <span
                className={`ms-auto underline-offset-4 group-hover:underline ${game.yourMove ? "font-semibold text-aim" : "text-soft"}`}
              >
                {statusOf(t, game)}
                {game.deadline !== null && isPlayedOverDays(game) && (
                  <>
                    {" "}
                    · <TimeLeft deadline={game.deadline} />
                  </>
                )}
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

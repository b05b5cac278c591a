"use client";

import { Fragment, type ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { PlayerLink } from "@/components/ui/player-name";
import { ProblemText } from "@/components/ui/problem-text";
import { api } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import { LEVEL_HANDLES, LEVELS } from "@/lib/protocol/levels";
import { hasGoneOn } from "@/lib/server/features/tournaments/protocol";
import { playerName } from "@/lib/words/names";
import { entrantNamed } from "./tournament-words";
import type { LiveTournament } from "./use-tournament";

/** Of a long list, the organiser is offered this many pairings, those being played first. */
const MOST_TO_SETTLE = 40;

export function OrganiserTools({ tournament, act }: LiveTournament): ReactNode {
  const t = useTranslator();
  const { busy, problem, run } = useAction();
  const { id, phase, format, standings, pairings } = tournament;
  const routes = api.tournaments[":id"];
  const param = { id };
  const unplayed = pairings
    .filter((each) => each.players[1] && each.verdict !== "played" && !hasGoneOn(tournament, each))
    .sort((a, b) => Number(b.runningGameId !== null) - Number(a.runningGameId !== null))
    .slice(0, MOST_TO_SETTLE);
  const nameOf = (handle: string | null): string => {
    const player = entrantNamed(tournament, handle);
    return player ? playerName(t, player) : "";
  };

  const confirmed = (
    label: string,
    title: string,
    effect: string,
    request: () => Parameters<typeof act>[0],
  ): ReactNode => (
    <DialogButton key={title} size="small" label={label} title={title}>
      {(close) => (
        <>
          <p className="text-soft">{effect}</p>
          <Button
            tone="danger"
            disabled={busy}
            onClick={() => run(() => act(request())).then(close)}
          >
            {label}
          </Button>
        </>
      )}
    </DialogButton>
  );

  return (
    <DialogButton label={t("organiser.open")} title={t("organiser.open")}>
      <ProblemText problem={problem} />
      {(phase === "open" || format === "arena") && (
        <section className="flex flex-wrap gap-2">
          <h3 className="eyebrow w-full">{t("organiser.addComputer")}</h3>
          {LEVELS.map((level) => (
            <Button
              key={level}
              size="small"
              disabled={busy || entrantNamed(tournament, LEVEL_HANDLES[level])?.state === "in"}
              onClick={() => run(() => act(routes.computers.$post({ param, json: { level } })))}
            >
              {t(`names.level.${level}`)}
            </Button>
          ))}
        </section>
      )}
      {unplayed.length > 0 && (
        <section className="flex flex-col gap-2">
          <h3 className="eyebrow">{t("organiser.settle")}</h3>
          {unplayed.map(({ number, players }) => {
            const title = t("organiser.pairing", {
              one: nameOf(players[0]),
              other: nameOf(players[1]),
            });
            const award = (winner: string | null) => () =>
              routes.results.$post({ param, json: { pairing: number, winner } });
            const effect = t("organiser.settleEffect");
            return (
              <fieldset
                key={number}
                aria-label={title}
                className="flex min-w-0 flex-wrap gap-1.5 *:wrap-anywhere"
              >
                {players.map((handle) => (
                  <Fragment key={handle}>
                    {confirmed(
                      t("organiser.wins", { name: nameOf(handle) }),
                      title,
                      effect,
                      award(handle),
                    )}
                  </Fragment>
                ))}
                {confirmed(t("organiser.nobody"), title, effect, award(null))}
              </fieldset>
            );
          })}
        </section>
      )}
      <ul
        aria-label={t("tournament.entrantList")}
        className="divide-y divide-line border-y border-line empty:hidden"
      >
        {standings
          .filter(({ state }) => state === "in" || state === "paused")
          .map((player) => (
            <li key={player.handle} className="flex items-center justify-between gap-2 py-1.5">
              <PlayerLink player={player} />
              {confirmed(
                t("organiser.remove"),
                t("organiser.removeTitle", { name: playerName(t, player) }),
                t("organiser.removeEffect"),
                () =>
                  routes.entrants[":handle"].$delete({
                    param: { id, handle: player.handle },
                    json: {},
                  }),
              )}
            </li>
          ))}
      </ul>
      {confirmed(
        t("organiser.cancel"),
        t("organiser.cancelTitle"),
        t("organiser.cancelEffect"),
        () => routes.$delete({ param, json: {} }),
      )}
    </DialogButton>
  );
}

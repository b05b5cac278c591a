import { addDays, type Day, localDay } from "@/lib/protocol/days";
import { type Mode, modeOf } from "@/lib/rules";
import type { HuntView } from "@/lib/server/features/hunts/schemas";
import { labels, listOf, sentences } from "@/lib/words/formats";
import { modeName, shipName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";

const HALF_A_YEAR = 182;

export function dayName(t: Translator, day: Day, month: "long" | "short" = "long"): string {
  const isLongAgo = day < addDays(localDay(Date.now()), -HALF_A_YEAR);
  return new Date(day).toLocaleDateString(t.locale, {
    day: "numeric",
    month,
    year: isLongAgo ? "numeric" : undefined,
    timeZone: "UTC",
  });
}

export function huntName(t: Translator, { daily }: Pick<HuntView, "daily">, mode: Mode): string {
  return daily ? dayName(t, daily) : t("hunt.practiceOf", { mode: modeName(t, mode) });
}

/** Par is said in whole shots, so that the sum comes out as the player sees it. */
export function againstPar(t: Translator, shots: number, par: number): string {
  const difference = shots - Math.round(par);
  if (difference === 0) return t("hunt.levelPar");
  return difference < 0
    ? t("hunt.underPar", { shots: -difference })
    : t("hunt.overPar", { shots: difference });
}

/** Empty before the first turn. */
export function describeLastTurn(
  t: Translator,
  { shots, turns }: Pick<HuntView, "shots" | "turns">,
): string {
  const turn = turns.at(-1);
  if (!turn) return "";
  const { cells, hits, sunk } = turn;
  if (cells.length > 1 && hits === 0) return t("hunt.allMissed");
  const own = shots
    .slice(-cells.length)
    .filter(({ result }) => cells.length === 1 || result !== "miss");
  const told = own.map(
    ({ cell, result, ship = "" }) =>
      result !== "unknown" && t(`hunt.shot.${result}`, { cell, ship: shipName(t, ship) }),
  );
  const isSinkingTold = sunk.length === 0 || own.some(({ result }) => result === "sunk");
  return sentences(
    sentences(...told) || t("game.hits", { hits }),
    !isSinkingTold &&
      t("board.sank", {
        ships: listOf(
          t,
          sunk.map((ship) => shipName(t, ship)),
        ),
      }),
  );
}

export const SHOTS_IN_A_ROW = 14;

const SQUARES = { miss: "🟦", hit: "🟥", sunk: "⬛", unknown: "🟨" } as const;

/** It gives the results in order, and never a cell. */
export function shareText(t: Translator, hunt: HuntView, streak: number, url: string): string {
  const squares = hunt.shots.map(({ result }) => SQUARES[result]);
  const rows = Array.from({ length: Math.ceil(squares.length / SHOTS_IN_A_ROW) }, (_, row) =>
    squares.slice(row * SHOTS_IN_A_ROW, (row + 1) * SHOTS_IN_A_ROW).join(""),
  );
  const shots = hunt.shots.length;
  const score = labels(
    t("common.shots", { shots }),
    againstPar(t, shots, hunt.par),
    streak > 1 && t("hunt.streak", { days: streak }),
  );
  return [
    labels(t("common.siteName"), huntName(t, hunt, modeOf(hunt.rules))),
    score,
    ...rows,
    url,
  ].join("\n");
}

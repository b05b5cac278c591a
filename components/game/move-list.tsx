"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { useWords } from "#use-words";
import type { View } from "@/lib/protocol/view";
import { otherSeat, type Seat } from "@/lib/rules";
import type { Replay } from "../replay/use-replay";
import { nameAt } from "./narration";

interface Props {
  readonly view: View;
  readonly replay: Replay;
}

/** Two columns, the first player's on the left. A second turn in a row starts a new line. */
export function MoveList({ view, replay }: Props): ReactNode {
  const t = useWords();
  const { allMoves: moves, available, goTo } = replay;
  const shown = replay.moves.length;
  const list = useRef<HTMLOListElement>(null);
  const total = moves.length;
  useEffect(() => {
    // Not `scrollIntoView`, which would scroll the page away from the board too.
    const item = list.current?.children[Math.max(shown - 1, 0)];
    if (!list.current || !(item instanceof HTMLElement)) return;
    const { scrollTop, clientHeight } = list.current;
    const leastScroll = item.offsetTop + item.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(Math.max(scrollTop, leastScroll), item.offsetTop);
  }, [shown]);
  const heading = (seat: Seat): ReactNode => (
    <span className="truncate px-1.5">
      {seat === view.seat ? t("common.you") : nameAt(t, view, seat)}
    </span>
  );

  return (
    <div className="flex min-h-0 flex-1 flex-col text-[0.8125rem]">
      <div
        aria-hidden="true"
        className="grid grid-cols-2 border-y border-line py-1.5 font-semibold"
      >
        {heading(view.first)}
        {heading(otherSeat(view.first))}
      </div>
      {total === 0 && <p className="px-1.5 py-2 text-soft">{t("game.noShots")}</p>}
      <ol
        ref={list}
        aria-label={t("game.moves")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        className="relative grid min-h-0 grid-cols-2 content-start overflow-y-auto py-1 font-mono"
      >
        {moves.map((move, index) => (
          <li
            key={move.version}
            className={move.seat === view.first ? "col-start-1" : "col-start-2"}
          >
            <button
              type="button"
              // One tab stop for the whole list: the arrow keys step through it.
              tabIndex={-1}
              disabled={!available}
              aria-current={available && index + 1 === shown}
              className="flex w-full gap-1.5 rounded px-1.5 py-1 text-left ring-aim ring-inset enabled:hover:bg-ink/5 aria-[current=true]:ring-1 forced-colors:aria-[current=true]:outline-1"
              onClick={() => goTo(index + 1)}
            >
              <span className="min-w-[2ch] text-right text-soft">{index + 1}</span>{" "}
              <span className="sr-only">
                {t("game.shooter", { name: nameAt(t, view, move.seat) })}
              </span>{" "}
              <span>
                {move.shots.map(({ cell, result }) => (
                  <span key={cell} className={`block ${RESULT_STYLES[result]}`}>
                    {t(`game.shot.${result}`, { cell })}
                  </span>
                ))}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

const RESULT_STYLES = { miss: "", hit: "text-danger", sunk: "font-bold text-danger" } as const;

"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { otherSeat, type Seat, type View } from "@/lib/rules";
import { type Move, nameAt } from "./narration";

interface Props {
  readonly view: View;
  readonly moves: readonly Move[];
}

/** Two columns, the first player's on the left. A second turn in a row starts a new line. */
export function MoveList({ view, moves }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const total = moves.length;
  useEffect(() => {
    if (total > 0) list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [total]);
  const heading = (seat: Seat): ReactNode => (
    <span className="truncate px-1.5">{seat === view.seat ? "You" : nameAt(view, seat)}</span>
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
      {total === 0 && <p className="px-1.5 py-2 text-soft">No shots yet.</p>}
      <ol
        ref={list}
        aria-label="Moves"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        className="relative grid min-h-0 grid-cols-2 content-start overflow-y-auto py-1 font-mono"
      >
        {moves.map((move, index) => (
          <li
            key={move.version}
            className={`flex gap-1.5 px-1.5 py-1 ${move.seat === view.first ? "col-start-1" : "col-start-2"}`}
          >
            <span className="min-w-[2ch] text-right text-soft">{index + 1}</span>
            <span className="sr-only">{nameAt(view, move.seat)}:</span>
            <span>
              {move.shots.map(({ cell, result }) => (
                <span key={cell} className={`block ${RESULT_STYLES[result]}`}>
                  {cell} {result}
                </span>
              ))}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

const RESULT_STYLES = { miss: "", hit: "text-danger", sunk: "font-bold text-danger" } as const;

"use client";

import { ListOrdered } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useTranslator } from "#use-translator";
import type { Replay } from "@/components/play/replay/use-replay";
import { DialogButton } from "@/components/ui/dialog-button";
import { Emblem } from "@/components/ui/emblem";
import { TimeOfDay } from "@/components/ui/time-of-day";
import type { View } from "@/lib/protocol/view";
import { listOf, sentences } from "@/lib/words/formats";
import { shipName } from "@/lib/words/names";
import { type Move, nameAt } from "./narration";

interface Props {
  readonly view: View;
  readonly replay: Replay;
  readonly className: string;
  /** After a move has been picked. */
  readonly onPick?: () => void;
}

const RESULT_STYLES = {
  miss: "",
  unknown: "",
  hit: "text-danger",
  sunk: "font-bold text-danger",
} as const;

export function MoveList({ view, replay, className, onPick }: Props): ReactNode {
  const t = useTranslator();
  const { allMoves: moves, available, goTo } = replay;
  const shown = replay.moves.length;
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    // Not `scrollIntoView`, which would scroll the page away from the board too.
    const item = list.current?.children[Math.max(shown - 1, 0)];
    if (!list.current || !(item instanceof HTMLElement)) return;
    const { scrollTop, clientHeight } = list.current;
    const leastScroll = item.offsetTop + item.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(Math.max(scrollTop, leastScroll), item.offsetTop);
  }, [shown]);

  return (
    <div className={`flex min-h-0 flex-col border-t border-line text-[0.8125rem] ${className}`}>
      {moves.length === 0 && <p className="px-1.5 py-2 text-soft">{t("game.noShots")}</p>}
      <ol
        ref={list}
        aria-label={t("game.moves")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
        tabIndex={0}
        className="relative min-h-0 overflow-y-auto py-1"
      >
        {moves.map((move, index) => (
          <li key={move.version}>
            <button
              type="button"
              // One tab stop for the whole list: the arrow keys step through it.
              tabIndex={-1}
              disabled={!available}
              aria-current={available && index + 1 === shown}
              className="flex w-full flex-wrap items-baseline gap-x-2 rounded px-1.5 py-1 text-start ring-aim ring-inset enabled:hover:bg-ink/5 aria-[current=true]:ring-1 forced-colors:aria-[current=true]:outline-1"
              onClick={() => {
                goTo(index + 1);
                onPick?.();
              }}
            >
              <span className="min-w-[2ch] text-end font-mono text-soft">{index + 1}</span>{" "}
              <MoveText view={view} move={move} />
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

function MoveText({ view, move }: { view: View; move: Move }): ReactNode {
  const t = useTranslator();
  const shooter = view.players[move.seat];
  return (
    <>
      <span>
        {shooter && <Emblem player={shooter} />}
        <span className="sr-only">{t("game.shooter", { name: nameAt(t, view, move.seat) })}</span>
      </span>{" "}
      <span className="flex-1 font-mono">
        {move.target !== undefined && (
          <span className="block font-sans text-soft">
            {t("table.fromTo", {
              name: nameAt(t, view, move.seat),
              target: nameAt(t, view, move.target),
            })}
          </span>
        )}
        {move.weapon && (
          <span className="block font-sans font-semibold">
            {t("weapons.move", { weapon: t(`names.weapon.${move.weapon}`), cell: `${move.cell}` })}
          </span>
        )}
        {move.sightings?.map(
          ({ cell, ship }) =>
            ship && (
              <span key={cell} className="block">
                {t("weapons.sighted", { cell })}
              </span>
            ),
        )}
        {move.shots.map(({ cell, result, ship }) => (
          <span key={cell} className={`block ${RESULT_STYLES[result]}`}>
            {result === "unknown" ? cell : t(`game.shot.${result}`, { cell })}{" "}
            {ship && <span className="font-sans font-normal">{shipName(t, ship)}</span>}
          </span>
        ))}
        {move.sunk && move.hits !== 0 && move.shots.every((shot) => shot.result !== "sunk") && (
          <span className="block font-sans font-semibold text-danger">
            {sentences(
              t("game.hits", { hits: move.hits ?? 0 }),
              move.sunk.length > 0 &&
                t("board.sank", {
                  ships: listOf(
                    t,
                    move.sunk.map((ship) => shipName(t, ship)),
                  ),
                }),
            )}
          </span>
        )}
      </span>{" "}
      {move.at && <TimeOfDay time={move.at} withSeconds className="ms-auto" />}
    </>
  );
}

/** On a small screen, the list is a tap away. */
export function MovesButton({
  view,
  replay,
  always,
}: Pick<Props, "view" | "replay"> & { always?: boolean }): ReactNode {
  const t = useTranslator();
  const label = (
    <>
      <ListOrdered size={16} />
      <span className="sr-only">{t("game.moves")}</span>
    </>
  );
  return (
    <DialogButton
      size="icon"
      className={`h-7! ${always ? "" : "lg:hidden"}`}
      label={label}
      title={t("game.moves")}
    >
      {(close) => <MoveList view={view} replay={replay} className="max-h-[60dvh]" onPick={close} />}
    </DialogButton>
  );
}

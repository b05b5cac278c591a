"use client";

import type { ReactNode } from "react";
import { useId, useMemo } from "react";
import { useTranslator } from "#use-translator";
import { displaysOf } from "@/components/board/display/display-of";
import { Sea } from "@/components/board/drawing/sea";
import type { Move } from "@/components/play/game/narration";
import { Emblem } from "@/components/ui/emblem";
import { useHydrated } from "@/lib/client/use-hydrated";
import type { Presence } from "@/lib/protocol/socket";
import type { View } from "@/lib/protocol/view";
import type { Seat } from "@/lib/rules";
import {
  actorOf,
  atSeat,
  isPlayedOverDays,
  isSunkAt,
  nextActorIn,
  seatsIn,
  sideOf,
  tallyOf,
} from "@/lib/rules";
import { decimal, labels } from "@/lib/words/formats";
import { SeatName, teamAt } from "./seat-name";

interface Props {
  readonly view: View;
  readonly moves: readonly Move[];
  readonly presence: Presence;
  readonly shown: Seat;
  readonly onShow: (seat: Seat) => void;
}

/** Every board in small, in the order of play, with its owner's points. Choosing one makes it large. */
export function SeatTabs({ view, moves, presence, shown, onShow }: Props): ReactNode {
  const t = useTranslator();
  const name = useId();
  const { turn, players } = view;
  const displays = useMemo(() => displaysOf(view), [view]);
  const lastMove = moves.at(-1);
  const lastShooter = lastMove && players[lastMove.seat];

  function stateOf(seat: Seat): string | false {
    if (players[seat]?.left) return t("table.left");
    if (turn && actorOf(turn) === seat) return t("table.firing");
    if (turn && nextActorIn(view, turn) === seat) return t("table.next");
    const isAway =
      !view.outcome &&
      !isPlayedOverDays(view) &&
      seat !== view.seat &&
      !presence.players[seat]?.connected;
    return isAway && t("game.away");
  }

  return (
    <fieldset disabled={!useHydrated()} className="seat-tabs" data-seats={players.length}>
      <legend className="sr-only">{t("table.whoseWaters")}</legend>
      {seatsIn(view).map((seat) => {
        const points = players[seat]?.points ?? 0;
        const isMate =
          view.seat !== null &&
          seat !== view.seat &&
          sideOf(view, seat) === sideOf(view, view.seat);
        const isSunk = isSunkAt(view, seat);
        const side = isMate ? t("table.mate") : view.seat === null && teamAt(t, view, seat);
        return (
          <label
            key={seat}
            className="seat-tab"
            data-side={view.teams ? sideOf(view, seat) : undefined}
            data-firing={turn !== null && actorOf(turn) === seat}
          >
            <input
              type="radio"
              name={name}
              checked={seat === shown}
              onChange={() => onShow(seat)}
            />
            <SeatName view={view} seat={seat} />{" "}
            <span className="relative">
              <Sea
                display={atSeat(displays, seat)}
                className={`w-full ${isSunk ? "opacity-50" : ""}`}
              />
              {lastShooter && lastMove.target === seat && (
                <span
                  key={lastMove.version}
                  aria-hidden="true"
                  className="seat-tab-struck"
                  data-hit={tallyOf(view.rules, lastMove).hits > 0}
                >
                  <Emblem player={lastShooter} />
                </span>
              )}
            </span>
            <span className="flex flex-wrap items-baseline justify-between gap-x-1">
              <b aria-hidden="true" className="seat-tab-points text-sm tabular-nums">
                {decimal(t, points)}
              </b>
              <span className="sr-only">
                {labels(t("table.points", { points }), isSunk && t("table.sunk"))}
              </span>{" "}
              <span className="seat-tab-state max-[23rem]:sr-only">{stateOf(seat)}</span>
            </span>{" "}
            {side && <span className="truncate text-soft max-lg:sr-only">{side}</span>}
          </label>
        );
      })}
    </fieldset>
  );
}

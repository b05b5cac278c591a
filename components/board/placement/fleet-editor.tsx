"use client";

import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useRef,
  useState,
} from "react";
import { useTranslator } from "#use-translator";
import { displayOfLayout } from "@/components/board/display/display-of";
import { useHydrated } from "@/lib/client/use-hydrated";
import { boundsOf, type Point, type Rules, type ShipPosition, type Size } from "@/lib/rules";
import { shipName } from "@/lib/words/names";
import type { DisplayedShip } from "../drawing/board-display";
import { BoardFrame } from "../drawing/board-frame";
import { characterOf } from "../drawing/cursor";
import { Sea } from "../drawing/sea";
import { useTyping } from "../drawing/use-typing";
import { centreOn, endsOf, moveWithin, objectionTo, turn } from "./arrange";

/** A press that moves less than this is a tap. */
const DRAG_THRESHOLD_PX = 6;

interface Props {
  readonly rules: Rules;
  readonly layout: readonly ShipPosition[];
  /** The ship last handled. It is drawn on top, and is the one blamed for a clash. */
  readonly selected: number | null;
  readonly onChange: (index: number, position: ShipPosition) => void;
}

interface Grip {
  readonly x: number;
  readonly y: number;
  readonly from: Point;
}

/**
 * A ship may rest where it is not allowed, shown in red. Otherwise ships could not pass each
 * other by keyboard, nor swap places on a crowded board.
 */
export function FleetEditor({ rules, layout, selected, onChange }: Props): ReactNode {
  const t = useTranslator();
  const water = useRef<HTMLDivElement>(null);
  const grip = useRef<Grip | null>(null);
  const dragged = useRef(false);
  const typing = useTyping(rules);
  const [held, setHeld] = useState(false);
  const hydrated = useHydrated();
  const cellSize = (): number => (water.current?.clientWidth ?? 0) / rules.columns;

  function grab(event: PointerEvent, position: ShipPosition): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY, from: position.at };
    dragged.current = false;
  }

  function drag(event: PointerEvent, index: number, position: ShipPosition): void {
    if (!grip.current) return;
    const { x, y, from } = grip.current;
    const [across, down] = [event.clientX - x, event.clientY - y];
    dragged.current ||= Math.hypot(across, down) > DRAG_THRESHOLD_PX;
    if (!dragged.current) return;
    const row = from.row + Math.round(down / cellSize());
    const column = from.column + Math.round(across / cellSize());
    setHeld(true);
    onChange(index, moveWithin(rules, position, { row, column }));
  }

  // A tap is read here and not from `click`, which browsers withhold just after a swipe.
  function release(event: PointerEvent, index: number, position: ShipPosition): void {
    const tapped = grip.current && !dragged.current && event.type === "pointerup";
    if (tapped) onChange(index, turn(rules, layout, index, position));
    grip.current = null;
    setHeld(false);
  }

  function press(event: KeyboardEvent, index: number, position: ShipPosition): void {
    const target = typing.press(event, position.at);
    if (!target) return;
    const turns = characterOf(event) === "R";
    if (turns) typing.clear();
    onChange(
      index,
      turns ? turn(rules, layout, index, position) : moveWithin(rules, position, target),
    );
  }

  /** For those who cannot drag: a tap on open water brings the selected ship there. */
  function moveSelectedHere(event: PointerEvent): void {
    const position = selected === null ? undefined : layout[selected];
    if (selected === null || !position || event.button !== 0 || event.target !== water.current)
      return;
    const { top, left } = event.currentTarget.getBoundingClientRect();
    const row = Math.floor((event.clientY - top) / cellSize());
    const column = Math.floor((event.clientX - left) / cellSize());
    onChange(selected, centreOn(rules, position, { row, column }));
  }

  const display = displayOfLayout(rules, layout);
  const blamed = blamedShips(rules, layout, selected);
  const ships = display.ships.map(
    (ship, index): DisplayedShip =>
      blamed.includes(index) ? { ...ship, look: "misplaced" } : ship,
  );
  const selectedLast = ships.toSorted(
    (a, b) => Number(ships.indexOf(a) === selected) - Number(ships.indexOf(b) === selected),
  );
  return (
    <BoardFrame size={rules}>
      <Sea display={{ ...display, ships: selectedLast }} />
      <div ref={water} className="absolute inset-0" onPointerUp={moveSelectedHere}>
        {ships.map((ship, index) => (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: a fleet's order is fixed; names repeat.
            key={index}
            type="button"
            disabled={!hydrated}
            aria-label={t("placement.shipAt", { ship: shipName(t, ship.name), ...endsOf(ship) })}
            aria-describedby="placement-keys"
            style={boxOf(rules, ship)}
            className={`absolute touch-none! rounded-lg ${held ? "cursor-grabbing!" : "cursor-grab!"} ${index === selected ? "z-10 ring-2 ring-aim/60 forced-colors:border-2" : "hover:bg-aim/10"}`}
            onPointerDown={(event) => grab(event, ship)}
            onPointerMove={(event) => drag(event, index, ship)}
            onPointerUp={(event) => release(event, index, ship)}
            onPointerCancel={(event) => release(event, index, ship)}
            onKeyDown={(event) => press(event, index, ship)}
            onBlur={typing.clear}
            onClick={(event) => {
              const byKeyboard = event.detail === 0;
              if (byKeyboard && typing.confirm()) onChange(index, turn(rules, layout, index, ship));
            }}
          />
        ))}
      </div>
      {typing.notice}
      <p id="placement-keys" hidden>
        {t("placement.keys")}
      </p>
    </BoardFrame>
  );
}

/** The ships to show in red: the selected one if it is at fault, or else all that are. */
export function blamedShips(
  rules: Rules,
  layout: readonly ShipPosition[],
  selected: number | null,
): number[] {
  const atFault = [...layout.keys()].filter((index) => objectionTo(rules, layout, index));
  return selected !== null && atFault.includes(selected) ? [selected] : atFault;
}

function boxOf({ rows, columns }: Size, position: ShipPosition): CSSProperties {
  const { top, left, bottom, right } = boundsOf(position);
  return {
    top: `${(100 * top) / rows}%`,
    left: `${(100 * left) / columns}%`,
    height: `${(100 * (bottom - top + 1)) / rows}%`,
    width: `${(100 * (right - left + 1)) / columns}%`,
  };
}

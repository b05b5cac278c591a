"use client";
import type { MouseEvent } from "react";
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
import {
  boundsOf,
  hasShapes,
  type Point,
  type Rules,
  type ShipPosition,
  type Size,
  sternOf,
} from "@/lib/rules";
import { factsOf, sentences } from "@/lib/words/formats";
import { shipName } from "@/lib/words/names";
import type { DisplayedShip } from "../drawing/board-display";
import { BoardFrame } from "../drawing/board-frame";
import { characterOf } from "../drawing/cursor";
import { Sea } from "../drawing/sea";
import { useTyping } from "../drawing/use-typing";
import type { ShipChange } from "./arrange";
import { centreOn, describePosition, moveWithin, objectionTo, reorient } from "./arrange";

/** A press that moves less than this is a tap. */
const DRAG_THRESHOLD_PX = 6;

/** No board has as many rows as these letters would stand for. */
const CHANGE_KEYS: Readonly<Record<string, ShipChange | undefined>> = { R: "turn", X: "mirror" };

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

  const change = (index: number, how: ShipChange): void =>
    onChange(index, reorient(rules, layout, index, how));

  function grab(event: PointerEvent, position: ShipPosition): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.current = { x: event.clientX, y: event.clientY, from: sternOf(position) };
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
  function release(event: PointerEvent, index: number): void {
    const tapped = grip.current && !dragged.current && event.type === "pointerup";
    if (tapped) change(index, "turn");
    grip.current = null;
    setHeld(false);
  }

  function press(event: KeyboardEvent, index: number, position: ShipPosition): void {
    const target = typing.press(event, sternOf(position));
    if (!target) return;
    const asked = CHANGE_KEYS[characterOf(event) ?? ""];
    if (asked) {
      typing.clear();
      change(index, asked);
    } else onChange(index, moveWithin(rules, position, target));
  }

  function mirrorOnRightClick(event: MouseEvent, index: number): void {
    if (!rules.fleet[index]?.shape) return;
    event.preventDefault();
    // A long press is no tap, and one in the middle of a drag is not meant.
    if (!held) change(index, "mirror");
    dragged.current = true;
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
            aria-label={factsOf(t, [shipName(t, ship.name), describePosition(t, ship)])}
            aria-describedby="placement-keys"
            style={boxOf(rules, ship.points)}
            data-selected={index === selected}
            data-shaped={Boolean(ship.shape)}
            className={`ship-handle ${held ? "cursor-grabbing!" : "cursor-grab!"}`}
            onPointerDown={(event) => grab(event, ship)}
            onPointerMove={(event) => drag(event, index, ship)}
            onPointerUp={(event) => release(event, index)}
            onPointerCancel={(event) => release(event, index)}
            onContextMenu={(event) => mirrorOnRightClick(event, index)}
            onKeyDown={(event) => press(event, index, ship)}
            onBlur={typing.clear}
            onClick={(event) => {
              const byKeyboard = event.detail === 0;
              if (byKeyboard && typing.confirm()) change(index, "turn");
            }}
          >
            {ship.shape && <ShapeHandles points={ship.points} />}
          </button>
        ))}
      </div>
      {typing.notice}
      <p id="placement-keys" hidden>
        {sentences(t("placement.keys"), hasShapes(rules) && t("placement.mirrorKey"))}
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

/** Only a shaped ship's own cells take a press, since another ship can lie in its bend. */
function ShapeHandles({ points }: { points: readonly Point[] }): ReactNode {
  const { top, left, bottom, right } = boundsOf(points);
  const size = { rows: bottom - top + 1, columns: right - left + 1 };
  return points.map(({ row, column }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: the one under a finger must stay as the ship moves.
    <span key={index} style={boxOf(size, [{ row: row - top, column: column - left }])} />
  ));
}

function boxOf({ rows, columns }: Size, points: readonly Point[]): CSSProperties {
  const { top, left, bottom, right } = boundsOf(points);
  return {
    top: `${(100 * top) / rows}%`,
    left: `${(100 * left) / columns}%`,
    height: `${(100 * (bottom - top + 1)) / rows}%`,
    width: `${(100 * (right - left + 1)) / columns}%`,
  };
}

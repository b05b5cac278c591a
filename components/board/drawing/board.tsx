"use client";
import dynamic from "next/dynamic";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useMemo,
  useRef,
  useState,
} from "react";
import { useTranslator } from "#use-translator";
import { useHydrated } from "@/lib/client/use-hydrated";
import { useStrayFocus } from "@/lib/client/use-stray-focus";
import { allPoints, formatCell, type Point, pointKey, rowLabel, samePoint } from "@/lib/rules";
import { factsOf } from "@/lib/words/formats";
import { type BoardDisplay, describePoint, salvoAt } from "./board-display";
import { BoardFrame } from "./board-frame";
import { CellButton, pointUnder } from "./cell-button";
import { characterOf } from "./cursor";
import { Reticle } from "./marks";
import { Sea } from "./sea";
import { useTyping } from "./use-typing";

export interface Picking {
  readonly aimed: readonly Point[];
  /** Picked while the aimed shots are on their way. */
  readonly aimedNext?: readonly Point[];
  /** Whether the aimed shots are on their way. */
  readonly firing: boolean;
  readonly secondPickFires: boolean;
  readonly canPick: (point: Point) => boolean;
  readonly onPick: (point: Point, by: "touch" | "click") => void;
  /** Draws what picking a point would cover. */
  readonly preview?: (point: Point) => ReactNode;
  /** Said of a point that cannot be picked, where the board itself does not show why. */
  readonly objection?: string;
  /** What a key does at the keyboard's point, by its capital letter. */
  readonly shortcuts?: Readonly<Record<string, ((point: Point) => void) | null>>;
  /** For a right click or a long press. */
  readonly onOtherPick?: (point: Point) => void;
  /** Whether a pick only makes a note, so that no sight follows the pointer. */
  readonly isNoting?: boolean;
}

interface Props {
  readonly id?: string;
  readonly label: string;
  readonly display: BoardDisplay;
  /** Without it, the board is only for reading. */
  readonly picking?: Picking;
  /** More for a screen reader to say of a cell. */
  readonly describe?: (point: Point) => string | null;
  /** Drawn over the sea, in its units. */
  readonly children?: ReactNode;
}

const SalvoList = dynamic(async () => (await import("./salvoes")).SalvoList);
const SalvoNumbers = dynamic(async () => (await import("./salvoes")).SalvoNumbers);

export function tabStopIn(board: Element | null): HTMLElement | null | undefined {
  return board?.querySelector<HTMLElement>("[data-cell][tabindex='0']");
}

/** One board for playing, watching and replaying. It is a single tab stop. */
export function Board({ id, label, display, picking, describe, children }: Props): ReactNode {
  const t = useTranslator();
  const [cursor, setCursor] = useState<Point>({ row: 0, column: 0 });
  const typing = useTyping(display);
  const [pointedAt, setPointedAt] = useState<Point | null>(null);
  const grid = useRef<HTMLTableElement>(null);
  const pointerType = useRef("");
  const wasOtherPick = useRef(false);
  const hydrated = useHydrated();

  // Its cells take no focus until the page's scripts have come.
  useStrayFocus(picking && hydrated ? "picking" : null, () => tabStopIn(grid.current));

  const salvoCount = display.salvoes?.length ?? 0;
  const [choice, choose] = useState({ number: 0, among: 0 });
  // A new salvo takes the light.
  const lit = choice.among === salvoCount ? choice.number : salvoCount;
  const light = (number: number): void => choose({ number, among: salvoCount });

  const inFlight = picking?.firing ? picking.aimed : [];
  const aimed = [...(picking?.aimed ?? []), ...(picking?.aimedNext ?? [])];
  const isAimed = (point: Point): boolean => aimed.some((each) => samePoint(each, point));
  const hovered = pointedAt && picking?.canPick(pointedAt) && !picking.isNoting ? pointedAt : null;
  const aimedWord = t("board.aimed");
  const highlighted = hovered ?? aimed.at(-1);

  const cells = useMemo(
    () =>
      allPoints(display).map((point) => {
        const cell = formatCell(point);
        return { point, cell, drawn: factsOf(t, [cell, ...describePoint(t, display, point)]) };
      }),
    [t, display],
  );

  function steer(event: KeyboardEvent): void {
    pointerType.current = "";
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    const shortcut = isPlain && picking?.shortcuts?.[characterOf(event) ?? ""];
    if (shortcut) {
      typing.clear();
      shortcut(cursor);
      return;
    }
    const next = typing.press(event, cursor);
    if (!next) return;
    setCursor(next);
    setPointedAt(next);
    grid.current?.querySelector<HTMLElement>(`[data-cell="${formatCell(next)}"]`)?.focus();
  }

  function cellAt({ point, cell, drawn }: (typeof cells)[number]): ReactNode {
    const more = factsOf(t, [describe?.(point), isAimed(point) && aimedWord]);
    return (
      <CellButton
        key={cell}
        cell={cell}
        label={more ? factsOf(t, [drawn, more]) : drawn}
        isTabStop={samePoint(point, cursor)}
        isReady={hydrated}
        isPickable={picking?.canPick(point) ?? false}
        takesDoubleClick={picking?.secondPickFires ?? false}
      />
    );
  }

  function pickOtherwise(event: MouseEvent): void {
    const point = pointUnder(event.target);
    if (!point || !picking?.onOtherPick) return;
    event.preventDefault();
    wasOtherPick.current = true;
    picking.onOtherPick(point);
  }

  function pick({ target, detail: clicks }: MouseEvent): void {
    const point = pointUnder(target);
    // Some browsers follow a long press, or a click with Control, with a plain click.
    if (clicks > 0 && wasOtherPick.current) return;
    if (!point || (clicks === 0 && samePoint(point, cursor) && !typing.confirm())) return;
    typing.clear();
    setCursor(point);
    if (salvoAt(display, point) > 0 && !picking?.isNoting) light(salvoAt(display, point));
    const touched = pointerType.current === "touch" || pointerType.current === "pen";
    if (picking?.canPick(point)) picking.onPick(point, touched ? "touch" : "click");
    else if (picking?.objection) typing.object(picking.objection);
  }

  return (
    <BoardFrame
      size={display}
      highlighted={highlighted}
      below={display.salvoes && <SalvoList display={display} lit={lit} onChoose={light} />}
    >
      <Sea display={display} highlighted={highlighted}>
        {display.salvoes && <SalvoNumbers display={display} lit={lit} />}
        {children}
        {hovered && !isAimed(hovered) && (
          <g className="reticle-hover">{picking?.preview?.(hovered)}</g>
        )}
        {hovered && !isAimed(hovered) && <Reticle point={hovered} className="reticle-hover" />}
        {aimed.map((point) => (
          <Reticle
            key={pointKey(point)}
            point={point}
            className={inFlight.includes(point) ? "reticle-firing" : ""}
          />
        ))}
      </Sea>
      <table
        ref={grid}
        id={id}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own grid pattern.
        role="grid"
        aria-label={label}
        className="board-cells"
        onKeyDown={steer}
        onClick={pick}
        onContextMenu={pickOtherwise}
        onPointerDown={(event) => {
          pointerType.current = event.pointerType;
          wasOtherPick.current = false;
        }}
        onPointerOver={(event) =>
          setPointedAt(event.pointerType === "mouse" ? pointUnder(event.target) : null)
        }
        onBlur={({ currentTarget, relatedTarget }) =>
          currentTarget.contains(relatedTarget) || typing.clear()
        }
        onPointerLeave={() => setPointedAt(null)}
      >
        <tbody>
          {Array.from({ length: display.rows }, (_, row) => (
            <tr key={rowLabel(row)}>
              {cells.slice(row * display.columns, (row + 1) * display.columns).map(cellAt)}
            </tr>
          ))}
        </tbody>
      </table>
      {typing.notice}
    </BoardFrame>
  );
}

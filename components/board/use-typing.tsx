import { type KeyboardEvent, type ReactNode, useState } from "react";
import { formatCell, type Point, type Size } from "@/lib/rules";
import { mistypingOf, moveCursor } from "./cursor";

export interface Typing {
  /** Says what is wrong with what was typed. It goes on the board. */
  readonly notice: ReactNode;
  /** Gives where a key leads from a point, or null if the key is not for the board. */
  press(event: KeyboardEvent, from: Point): Point | null;
  /** For Enter: whether the cursor is where the player meant it to be. */
  confirm(): boolean;
  clear(): void;
}

/** Moving about a board by its arrow keys, or by typing a cell. */
export function useTyping(size: Size): Typing {
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  const last = { row: size.rows - 1, column: size.columns - 1 };
  const mistyping = mistypingOf(size, { point: last, typed });

  function type(text: string): void {
    setTyped(text);
    setRefused(false);
  }

  function press(event: KeyboardEvent, from: Point): Point | null {
    if (event.ctrlKey || event.metaKey || event.altKey) return null;
    const next = moveCursor(size, { point: from, typed }, event);
    if (!next) return null;
    event.preventDefault();
    type(next.typed);
    return next.point;
  }

  function confirm(): boolean {
    if (mistyping) setRefused(true);
    else type("");
    return mistyping === null;
  }

  const advice = `Type a cell from A1 to ${formatCell(last)}, or use the arrows.`;
  const isShown = mistyping && (refused || mistyping !== "unfinished");
  const notice = isShown && (
    <p role="alert" className="board-notice">
      {mistyping === "off_board" ? `${typed} is off the board. ${advice}` : advice}
    </p>
  );
  return { notice, press, confirm, clear: () => type("") };
}

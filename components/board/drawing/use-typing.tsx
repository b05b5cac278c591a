import { type KeyboardEvent, type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { formatCell, type Point, type Size } from "@/lib/rules";
import { type Cursor, mistypingOf, moveCursor } from "./cursor";

export interface Typing {
  /** Says what is wrong with what was typed. It goes on the board. */
  readonly notice: ReactNode;
  /** Gives where a key leads from a point, or null if the key is not for the board. */
  press(event: KeyboardEvent, from: Point): Point | null;
  /** For Enter: whether the cursor is where the player meant it to be. */
  confirm(): boolean;
  clear(): void;
  /** Says why the cell that was picked will not do, until the next key or pick. */
  object(reason: string): void;
}

/** Moving about a board by its arrow keys, or by typing a cell. */
export function useTyping(size: Size): Typing {
  const t = useTranslator();
  const [{ typed, typedFrom }, setTyping] = useState<Omit<Cursor, "point">>({ typed: "" });
  const [refused, setRefused] = useState(false);
  const [objection, object] = useState<string | null>(null);
  const last = { row: size.rows - 1, column: size.columns - 1 };
  const mistyping = mistypingOf(size, { point: last, typed });

  function type(text: string, from?: Point): void {
    setTyping({ typed: text, typedFrom: from });
    setRefused(false);
    object(null);
  }

  function press(event: KeyboardEvent, from: Point): Point | null {
    if (event.ctrlKey || event.metaKey || event.altKey) return null;
    const next = moveCursor(size, { point: from, typed, typedFrom }, event);
    if (!next) return null;
    event.preventDefault();
    type(next.typed, next.typedFrom);
    return next.point;
  }

  function confirm(): boolean {
    if (mistyping) setRefused(true);
    else type("");
    return mistyping === null;
  }

  const range = { typed, last: formatCell(last) };
  const isShown = mistyping && (refused || mistyping !== "unfinished");
  const text = isShown
    ? t(mistyping === "off_board" ? "board.offBoard" : "board.howToType", range)
    : objection;
  const notice = text && (
    <p role="alert" className="board-notice">
      {text}
    </p>
  );
  return { notice, press, confirm, object, clear: () => type("") };
}

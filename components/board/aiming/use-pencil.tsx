import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import type { Picking } from "@/components/board/drawing/board";
import type { BoardDisplay } from "@/components/board/drawing/board-display";
import { centreOf } from "@/components/board/drawing/marks";
import { Button } from "@/components/ui/button";
import { useStored } from "@/lib/client/use-stored";
import type { Point } from "@/lib/rules";
import { formatCell, isLand, pointKey, pointOf } from "@/lib/rules";
import { factsOf } from "@/lib/words/formats";
import type { Note } from "./use-notes";
import { useNotes } from "./use-notes";

const NEXT_NOTE = { none: "ship", ship: "water", water: undefined } as const;

export const NOTE_SHAPES: Readonly<Record<Note, ReactNode>> = {
  ship: (
    <rect className="note" x={-16} y={-16} width={32} height={32} rx={7} strokeDasharray="5 4.4" />
  ),
  water: <path className="note" d="M-14 14L14-14" />,
};

interface PencilParts {
  /** What the pencil adds to aiming. While it is held, it takes every pick. */
  readonly picking: Partial<Picking>;
  readonly isHeld: boolean;
  /** Drawn over the sea, in its units. */
  readonly drawing: ReactNode;
  readonly button: ReactNode;
  describe(point: Point): string | null;
}

/** Notes of "ship" and "water", on cells that are untried or whose shot was only counted. */
export function usePencil(boardId: string, display: BoardDisplay): PencilParts {
  const t = useTranslator();
  const [notes, write] = useNotes(boardId);
  const [held, hold] = useStored(`pencil-${boardId}`, "tab");
  const [spoken, speak] = useState("");
  const isHeld = held !== null;
  const settled = new Set(
    display.marks.flatMap(({ point, kind }) => (kind === "unknown" ? [] : pointKey(point))),
  );
  const canNote = (point: Point): boolean =>
    !settled.has(pointKey(point)) && !isLand(display, point);
  const noteAt = (point: Point): Note | undefined =>
    canNote(point) ? notes[formatCell(point)] : undefined;

  function put(point: Point, note: Note | undefined): void {
    if (!canNote(point)) return;
    write(formatCell(point), note);
    speak(factsOf(t, [formatCell(point), t(`aiming.note.${note ?? "none"}`)]));
  }

  const cycle = (point: Point): void => put(point, NEXT_NOTE[noteAt(point) ?? "none"]);
  const toggle = (note: Note) => (point: Point) =>
    put(point, noteAt(point) === note ? undefined : note);
  return {
    isHeld,
    picking: {
      onOtherPick: cycle,
      // No board has as many rows as S or W would stand for.
      shortcuts: { S: toggle("ship"), W: toggle("water") },
      ...(isHeld && { isNoting: true, canPick: canNote, onPick: cycle, secondPickFires: true }),
    },
    describe(point) {
      const note = noteAt(point);
      return note ? t(`aiming.note.${note}`) : null;
    },
    drawing: Object.keys(notes).map((cell) => {
      const note = noteAt(pointOf(cell));
      return (
        note && (
          <g key={cell} transform={centreOf(pointOf(cell))} data-note={note}>
            {NOTE_SHAPES[note]}
          </g>
        )
      );
    }),
    button: (
      <>
        <Button
          size="icon"
          tone={isHeld ? "primary" : "plain"}
          className="h-auto! min-h-10"
          aria-label={t("aiming.pencil")}
          aria-pressed={isHeld}
          title={t("aiming.pencilHint")}
          onClick={() => hold(isHeld ? null : "held")}
        >
          <Pencil size={18} />
        </Button>
        <span aria-live="polite" className="sr-only">
          {spoken}
        </span>
      </>
    ),
  };
}

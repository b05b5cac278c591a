import type { ReactNode } from "react";
import type { RatingNote } from "@/lib/rules";
import { signed } from "./words";

type Note = Omit<RatingNote, "change"> & Partial<RatingNote>;

export function RatingText({ note: { rating, provisional, change } }: { note: Note }): ReactNode {
  return (
    <span className="shrink-0 tabular-nums" title={provisional ? "Provisional rating" : "Rating"}>
      {rating}
      {provisional && (
        <>
          <span aria-hidden="true">?</span>
          <span className="sr-only">, provisional</span>
        </>
      )}
      {typeof change === "number" && (
        <b className={change > 0 ? "text-aim" : "text-danger"}> {signed(change)}</b>
      )}
    </span>
  );
}

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { RatingNote } from "@/lib/protocol/view";
import { decimal, signed } from "@/lib/words/formats";

type Note = Omit<RatingNote, "change"> & Partial<RatingNote>;

export function RatingText({ note: { rating, provisional, change } }: { note: Note }): ReactNode {
  const t = useTranslator();
  return (
    <span
      className="shrink-0 tabular-nums"
      title={provisional ? t("rating.provisionalTitle") : t("rating.title")}
    >
      {decimal(t, rating)}
      {provisional && (
        <>
          <span aria-hidden="true">{t("rating.provisionalMark")}</span>
          <span className="sr-only">{t("rating.provisionalSpoken")}</span>
        </>
      )}
      {typeof change === "number" && (
        <b className={change > 0 ? "text-aim" : "text-danger"}> {signed(t, change)}</b>
      )}
    </span>
  );
}

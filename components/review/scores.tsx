import type { ReactNode } from "react";
import { useWords } from "#use-words";
import type { Performance, Review } from "@/lib/protocol/review";
import type { View } from "@/lib/protocol/view";
import { otherSeat } from "@/lib/rules";
import { decimal, percent, signed } from "@/lib/words/formats";
import type { Words } from "@/lib/words/words";
import { nameAt } from "../game/narration";

const MEASURES = ["quality", "luck", "wasted"] as const;

function figuresOf(
  t: Words,
  { quality, luck, wasted }: Performance,
): Record<(typeof MEASURES)[number], string> {
  return {
    quality: quality === null ? "–" : percent(t, quality),
    luck: signed(t, luck, 1),
    wasted: decimal(t, wasted),
  };
}

export function Scores({ view, review }: { view: View; review: Review }): ReactNode {
  const t = useWords();
  const first = view.seat ?? view.outcome?.winner ?? 0;
  const seats = [first, otherSeat(first)];
  return (
    <div className="card px-4 py-2">
      <table className="w-full table-fixed text-left">
        <caption
          className={
            review.moves.every((move) => move.exact)
              ? "hidden"
              : "caption-bottom pt-1 text-left text-xs text-soft"
          }
        >
          {t("review.sampled")}
        </caption>
        <thead>
          <tr className="align-top">
            <td />
            {MEASURES.map((measure) => (
              <th key={measure} className="py-1 pl-2 font-normal">
                <span className="eyebrow block">{t(`review.measure.${measure}.title`)}</span>
                <span className="block text-xs/tight text-soft max-sm:hidden">
                  {t(`review.measure.${measure}.meaning`)}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat} className="border-t border-line">
              <th scope="row" className="truncate py-1 text-[0.9375rem] font-semibold">
                {nameAt(t, view, seat)}
              </th>
              {MEASURES.map((measure) => (
                <td key={measure} className="py-1 pl-2 text-xl font-bold tabular-nums">
                  {figuresOf(t, review.players[seat])[measure]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

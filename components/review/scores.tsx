import type { ReactNode } from "react";
import { otherSeat, type Performance, type Review, type View } from "@/lib/rules";
import { nameAt } from "../game/narration";
import { percent, signed } from "../ui/words";

const MEASURES: readonly {
  title: string;
  meaning: string;
  read: (player: Performance) => string;
}[] = [
  {
    title: "Shot quality",
    meaning: "100% is the best shot every time",
    read: ({ quality }) => (quality === null ? "–" : percent(quality)),
  },
  { title: "Luck", meaning: "Hits above those expected", read: ({ luck }) => signed(luck, 1) },
  {
    title: "Wasted shots",
    meaning: "They could not have hit",
    read: ({ wasted }) => String(wasted),
  },
];

export function Scores({ view, review }: { view: View; review: Review }): ReactNode {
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
          Some chances under these rules are sampled, so these figures are estimates.
        </caption>
        <thead>
          <tr className="align-top">
            <td />
            {MEASURES.map(({ title, meaning }) => (
              <th key={title} className="py-1 pl-2 font-normal">
                <span className="eyebrow block">{title}</span>
                <span className="block text-xs/tight text-soft max-sm:hidden">{meaning}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat} className="border-t border-line">
              <th scope="row" className="truncate py-1 text-[0.9375rem] font-semibold">
                {nameAt(view, seat)}
              </th>
              {MEASURES.map(({ title, read }) => (
                <td key={title} className="py-1 pl-2 text-xl font-bold tabular-nums">
                  {read(review.players[seat])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import type { View } from "@/lib/protocol/view";
import type { Seat } from "@/lib/rules";
import { atSeat, seatsIn } from "@/lib/rules";
import { decimal, labels } from "@/lib/words/formats";
import { SeatName, teamAt } from "./seat-name";

const STEP_HEIGHTS = ["h-16", "h-11", "h-7"];
/** The first place stands in the middle. */
const STEP_ORDERS = ["order-2", "order-1", "order-3"];

export function Podium({ view }: { view: View }): ReactNode {
  const t = useTranslator();
  const { places = [], points = [] } = view.outcome ?? {};
  const ranked = seatsIn(view).toSorted((a, b) => atSeat(places, a) - atSeat(places, b));
  const steps = [1, 2, 3].filter((place) => places.includes(place));

  // The last to leave ended the game by it.
  const hasLeft = (seat: Seat): boolean =>
    Boolean(view.players[seat]?.left) || (view.outcome?.reason !== "sunk" && places[seat] !== 1);

  function bonusOf(seat: Seat): string | false {
    const hits = view.players[seat]?.turns.reduce((sum, turn) => sum + turn.hits, 0) ?? 0;
    const bonus = atSeat(points, seat) - hits;
    return bonus > 0 && t("table.survival", { points: bonus });
  }

  return (
    <div className="flex flex-col gap-1">
      <div aria-hidden="true" className="flex items-end justify-center gap-1.5">
        {steps.map((place) => (
          <div
            key={place}
            className={`flex max-w-36 min-w-0 flex-1 flex-col items-center text-sm *:max-w-full ${STEP_ORDERS[place - 1]}`}
          >
            {place === 1 && <Trophy size={26} className="mb-1 text-wait" />}
            {ranked
              .filter((seat) => places[seat] === place)
              .map((seat) => (
                <SeatName key={seat} view={view} seat={seat} />
              ))}
            <span
              className={`mt-1 grid w-full place-items-center rounded-t-lg text-xl font-bold forced-colors:border ${STEP_HEIGHTS[place - 1]} ${place === 1 ? "bg-aim text-on-strong" : "bg-ink/10"}`}
            >
              {decimal(t, place)}
            </span>
          </div>
        ))}
      </div>
      <ol aria-label={t("table.podium")} className="divide-y divide-line">
        {ranked.map((seat) => (
          <li key={seat} className="flex items-center gap-2 py-1 text-[0.9375rem]">
            <span className="w-4 shrink-0 font-mono text-soft">
              {decimal(t, atSeat(places, seat))}
            </span>{" "}
            <span className="min-w-0 flex-1">
              <SeatName view={view} seat={seat} />{" "}
              <span className="block text-xs text-soft">
                {labels(teamAt(t, view, seat), hasLeft(seat) && t("table.left"), bonusOf(seat))}
              </span>
            </span>{" "}
            <span className="shrink-0 font-semibold">
              {t("table.points", { points: atSeat(points, seat) })}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

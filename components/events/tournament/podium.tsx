import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { PlayerName } from "@/components/ui/player-name";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";
import { decimal } from "@/lib/words/formats";

const STEPS = ["h-20 bg-wait/35", "h-14 bg-hull/30", "h-10 bg-hit/20"] as const;
/** The winner stands in the middle. */
const ORDERS = ["order-2", "order-1", "order-3"] as const;

export function Podium({ tournament: { standings } }: { tournament: TournamentView }): ReactNode {
  const t = useTranslator();
  const placed = standings.filter(({ medal }) => medal);
  if (placed.length === 0) return null;
  return (
    <ol
      aria-label={t("tournament.podium")}
      className="card flex items-end justify-center gap-2 px-3 pt-4"
    >
      {STEPS.map((step, index) => {
        const players = placed.filter(({ medal }) => medal === index + 1);
        return (
          players.length > 0 && (
            <li
              key={step}
              className={`flex max-w-48 min-w-0 flex-1 flex-col-reverse gap-1.5 text-center ${ORDERS[index]}`}
            >
              <b
                className={`grid place-items-center rounded-t-lg text-2xl forced-colors:border ${step}`}
              >
                {decimal(t, index + 1)}
              </b>{" "}
              {players.toReversed().map((player) => (
                <span
                  key={player.handle}
                  className={`wrap-anywhere ${index === 0 ? "text-xl" : ""}`}
                >
                  <PlayerName player={player} plain />{" "}
                </span>
              ))}
            </li>
          )
        );
      })}
    </ol>
  );
}

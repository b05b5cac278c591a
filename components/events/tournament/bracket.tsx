import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { numbersIn } from "@/components/ui/select";
import { knockoutRounds, SIDES } from "@/lib/server/features/tournaments/protocol";
import type { PairingView, TournamentView } from "@/lib/server/features/tournaments/schemas";
import { PairingCard } from "./pairing-card";
import { roundName } from "./tournament-words";

interface Props {
  readonly tournament: TournamentView;
  readonly viewer: string | undefined;
  /** The first round to draw. */
  readonly from?: number;
}

export function Bracket({ tournament, viewer, from = 1 }: Props): ReactNode {
  const t = useTranslator();
  const last = knockoutRounds(tournament.entrantCount);
  const rounds = numbersIn({ min: from, max: last });
  const at = (round: number, place: number): PairingView | undefined =>
    tournament.pairings.find((each) => each.round === round && each.place === place);

  return (
    <section
      aria-label={t("tournament.bracket")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      className="card relative flex gap-7 overflow-x-auto p-4"
    >
      {rounds.map((round) => (
        <div
          key={round}
          className={`bracket-round flex max-w-72 min-w-34 flex-1 flex-col ${rounds.length > 2 ? "max-lg:min-w-48" : ""}`}
        >
          <h2 className="eyebrow">{roundName(t, tournament, round)}</h2>
          <ol className="grid flex-1 auto-rows-fr grid-cols-1">
            {numbersIn({ min: 0, max: 2 ** (last - round) - 1 }).map((place) => {
              const pairing = at(round, place);
              const coming = SIDES.map((side) => at(round - 1, 2 * place + side)?.winner);
              return (
                <li key={place} className="bracket-slot">
                  <PairingCard
                    tournament={tournament}
                    pairing={pairing}
                    players={pairing?.players ?? coming}
                    viewer={viewer}
                  />
                </li>
              );
            })}
          </ol>
        </div>
      ))}
    </section>
  );
}

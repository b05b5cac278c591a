"use client";
import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Link } from "@/components/ui/link";
import { PlayerName } from "@/components/ui/player-name";
import { SIDES } from "@/lib/server/features/tournaments/protocol";
import type { PairingView, TournamentView } from "@/lib/server/features/tournaments/schemas";
import { decimal } from "@/lib/words/formats";
import { entrantNamed, noteOnSeat } from "./tournament-words";

interface Props {
  readonly tournament: TournamentView;
  /** Missing until both its players are known, and then `players` holds whoever is. */
  readonly pairing: PairingView | undefined;
  readonly players?: readonly (string | null | undefined)[];
  readonly viewer: string | undefined;
}

export function PairingCard({
  tournament,
  pairing,
  players = pairing?.players ?? [],
  viewer,
}: Props): ReactNode {
  const t = useTranslator();
  const isOwn = viewer !== undefined && players.includes(viewer);
  return (
    <div
      className={`card w-full px-2.5 text-[0.9375rem] ${pairing?.runningGameId ? "border-aim" : ""} ${isOwn ? "bg-aim/5!" : ""}`}
    >
      {SIDES.map((side) => {
        const player = entrantNamed(tournament, players[side]);
        const hasLost = pairing?.verdict && pairing.winner !== player?.handle;
        return (
          <p
            key={side}
            className={`flex h-9 items-center justify-between gap-2 ${side === 1 ? "border-t border-line" : ""} ${hasLost ? "text-soft" : ""}`}
          >
            {player && (
              <span className="truncate py-0.5">
                <PlayerName player={player} plain />
              </span>
            )}{" "}
            {player && pairing && (
              <span className="shrink-0 text-[0.8125rem] text-soft">
                {noteOnSeat(t, tournament, pairing, side)}
              </span>
            )}
          </p>
        );
      })}
      {pairing && pairing.gameIds.length > 0 && <GamesOf pairing={pairing} isOwn={isOwn} />}
    </div>
  );
}

/** More than these are folded away. */
const GAMES_IN_A_ROW = 5;

function GamesOf({ pairing, isOwn }: { pairing: PairingView; isOwn: boolean }): ReactNode {
  const t = useTranslator();
  const { gameIds, runningGameId } = pairing;
  const running = isOwn ? t("shell.section.play") : t("tournament.watch");
  const [unfolded, setUnfolded] = useState(false);
  const shown = unfolded ? gameIds : gameIds.slice(-GAMES_IN_A_ROW);
  const number = (id: string): number => gameIds.indexOf(id) + 1;
  const label = (id: string): string =>
    gameIds.length > 1 ? decimal(t, number(id)) : t("tournament.replay");
  return (
    <p className="pairing-games flex flex-wrap justify-end border-t border-line text-[0.8125rem] *:min-w-6 *:px-1 *:py-0.5 *:text-center">
      {shown.length < gameIds.length && (
        <button type="button" className="link" onClick={() => setUnfolded(true)}>
          {t("tournament.allGames")}
        </button>
      )}
      {shown.map((id) => (
        <Link
          key={id}
          href={`/game/${id}`}
          className="link no-underline!"
          aria-label={
            id === runningGameId ? undefined : t("tournament.replayOf", { number: number(id) })
          }
        >
          {id === runningGameId ? running : label(id)}
        </Link>
      ))}
    </p>
  );
}

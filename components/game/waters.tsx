"use client";

import { type ReactNode, useMemo } from "react";
import type { SeatPresence } from "@/lib/protocol/socket";
import { fleetStatus, otherSeat, type PlayerView, type Seat, type View } from "@/lib/rules";
import { Board, type Picking } from "../board/board";
import { chartOf } from "../board/chart";
import { FleetStrip } from "../board/fleet-strip";
import { Link } from "../ui/link";
import { PlayerName, profilePath } from "../ui/player-name";
import { StatusDot } from "../ui/status-dot";
import { type Move, nameAt } from "./narration";

interface Props {
  readonly view: View;
  readonly moves: readonly Move[];
  /** Whose waters these are. */
  readonly seat: Seat;
  readonly presence: SeatPresence | null;
  readonly picking?: Picking;
  readonly className: string;
}

/** One player's waters: who they are, their board, and what they have left. */
export function Waters({ view, moves, seat, presence, picking, className }: Props): ReactNode {
  const shooter = otherSeat(seat);
  const player = view.players[seat];
  const fleet = player?.fleet ?? null;
  const shots = view.players[shooter]?.shots;
  const latest = moves.findLast((move) => move.seat === shooter)?.shots.length;
  const survivors = view.seat === shooter ? "revealed" : "afloat";
  const chart = useMemo(
    () => chartOf(view.rules, { fleet, shots: shots ?? [], latest, survivors }),
    [view.rules, fleet, shots, latest, survivors],
  );
  const label = labelOf(view, seat);
  const underFire = view.turn?.seat === shooter;

  return (
    <section className={`waters fit-board ${className}`} data-under-fire={underFire}>
      <h2 className="waters-owner">
        <WhoIs player={player} presence={presence} />
        {view.seat !== null && <span className="shrink-0 text-soft">{label.toLowerCase()}</span>}
      </h2>
      <Board label={label} chart={chart} picking={picking} />
      <ShipsLeft view={view} seat={seat} />
    </section>
  );
}

interface WhoIsProps {
  readonly player: PlayerView | null;
  readonly presence: SeatPresence | null;
}

export function WhoIs({ player, presence }: WhoIsProps): ReactNode {
  if (!player) return <span className="text-soft">Empty seat</span>;
  return (
    <>
      {presence && <StatusDot state={presence.connected ? "on" : "off"} />}
      <Link href={profilePath(player)} className="truncate py-0.5 hover:underline">
        <PlayerName player={player} />
      </Link>
      {presence && (
        <span className={presence.connected ? "sr-only" : "font-medium text-danger"}>
          {presence.connected ? "connected" : "away"}
        </span>
      )}
    </>
  );
}

export function ShipsLeft({ view, seat }: { view: View; seat: Seat }): ReactNode {
  const ships = fleetStatus(view.rules, view.players[otherSeat(seat)]?.shots ?? []);
  const label = seat === view.seat ? "Your ships" : `${nameAt(view, seat)}’s ships`;
  return <FleetStrip label={label} ships={ships} />;
}

function labelOf(view: View, seat: Seat): string {
  if (view.seat === null) return `${nameAt(view, seat)}’s waters`;
  return seat === view.seat ? "Your fleet" : "Enemy waters";
}

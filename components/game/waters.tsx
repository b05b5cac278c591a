"use client";

import { type ReactNode, useMemo } from "react";
import type { SeatPresence } from "@/lib/protocol/socket";
import { fleetStatus, otherSeat, type Seat, type View } from "@/lib/rules";
import { Board, type Picking } from "../board/board";
import { chartOf } from "../board/chart";
import { FleetStrip } from "../board/fleet-strip";
import { PlayerLink } from "../ui/player-name";
import { RatingText } from "../ui/rating-text";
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
        <WhoIs view={view} seat={seat} presence={presence} />
        {view.seat !== null && <span className="shrink-0 text-soft">{label.toLowerCase()}</span>}
      </h2>
      <Board label={label} chart={chart} picking={picking} />
      <ShipsLeft view={view} seat={seat} />
    </section>
  );
}

interface WhoIsProps {
  readonly view: View;
  readonly seat: Seat;
  readonly presence: SeatPresence | null;
}

export function WhoIs({ view, seat, presence }: WhoIsProps): ReactNode {
  const player = view.players[seat];
  const rating = view.ratings?.[seat];
  if (!player) return <span className="text-soft">Empty seat</span>;
  return (
    <>
      {presence && <StatusDot state={presence.connected ? "on" : "off"} />}
      <PlayerLink player={player} />
      {rating && <RatingText note={rating} />}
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

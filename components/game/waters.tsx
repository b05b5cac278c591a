"use client";

import { type ReactNode, useMemo } from "react";
import { useWords } from "#use-words";
import type { Chart } from "@/components/board/chart";
import { chartOf } from "@/components/chart/chart-of";
import { FleetList } from "@/components/chart/fleet-list";
import { WeaponsLeft } from "@/components/weapons/weapons-left";
import type { SeatPresence } from "@/lib/protocol/socket";
import type { View } from "@/lib/protocol/view";
import { fleetStatus, isArmed, otherSeat, type Seat } from "@/lib/rules";
import { PlayerLink } from "../ui/player-name";
import { RatingText } from "../ui/rating-text";
import { StatusDot } from "../ui/status-dot";
import { type Move, nameAt, newsFrom } from "./narration";

interface Props {
  readonly view: View;

  /** Whose waters these are. */
  readonly seat: Seat;
  readonly presence: SeatPresence | null;
  readonly className: string;
  /** The board. */
  readonly children: ReactNode;
}

/** What the board of one player's waters is to draw, and be called. */
export function useWaters(
  view: View,
  moves: readonly Move[],
  seat: Seat,
): { label: string; chart: Chart } {
  const t = useWords();
  const shooter = otherSeat(seat);
  const fleet = view.players[seat]?.fleet ?? null;
  const { shots, sightings } = view.players[shooter] ?? {};
  const lastMove = moves.findLast((move) => move.seat === shooter);
  const latest = newsFrom(view, moves, shooter)?.shots.length;
  const survivors = view.seat === shooter ? "revealed" : "afloat";
  const chart = useMemo(
    () =>
      chartOf(view.rules, { fleet, shots: shots ?? [], latest, sightings, lastMove, survivors }),
    [view.rules, fleet, shots, latest, sightings, lastMove, survivors],
  );
  if (view.seat === null)
    return { chart, label: t("game.watersOf", { name: nameAt(t, view, seat) }) };
  return { chart, label: t(seat === view.seat ? "game.yourFleet" : "game.enemyWaters") };
}

/** One player's waters: who they are, their board, and what they have left. */
export function Waters({ view, seat, presence, className, children }: Props): ReactNode {
  const t = useWords();
  const underFire = view.turn?.seat === otherSeat(seat);
  const player = view.players[seat];
  const caption = t(seat === view.seat ? "game.yourFleetCaption" : "game.enemyWatersCaption");

  return (
    <section className={`waters fit-board ${className}`} data-under-fire={underFire}>
      <h2 className="waters-owner">
        <WhoIs view={view} seat={seat} presence={presence} />
        {view.seat === null && underFire && (
          <span className="shrink-0 text-soft max-[34rem]:in-[.battle]:hidden">
            {t("game.underFire")}
          </span>
        )}
        {view.seat !== null && <span className="waters-caption shrink-0 text-soft">{caption}</span>}
      </h2>
      {children}
      <ShipsLeft view={view} seat={seat} />
      {player && isArmed(view.rules) && (
        <WeaponsLeft
          label={t("weapons.leftOf", { name: nameAt(t, view, seat) })}
          given={view.rules.weapons}
          left={player.weapons}
          className="weapons-left mt-1 ps-(--gutter)"
        />
      )}
    </section>
  );
}

interface WhoIsProps {
  readonly view: View;
  readonly seat: Seat;
  readonly presence: SeatPresence | null;
}

export function WhoIs({ view, seat, presence }: WhoIsProps): ReactNode {
  const t = useWords();
  const player = view.players[seat];
  const rating = view.ratings?.[seat];
  if (!player) return <span className="text-soft">{t("game.emptySeat")}</span>;
  return (
    <>
      {presence && <StatusDot state={presence.connected ? "on" : "off"} />}
      <PlayerLink player={player} />
      {rating && <RatingText note={rating} />}
      {presence && (
        <span className={presence.connected ? "sr-only" : "font-medium text-danger"}>
          {presence.connected ? t("game.connected") : t("game.away")}
        </span>
      )}
    </>
  );
}

export function ShipsLeft({ view, seat }: { view: View; seat: Seat }): ReactNode {
  const t = useWords();
  const ships = fleetStatus(view.rules, view.players[otherSeat(seat)]?.shots ?? []);
  const label =
    seat === view.seat ? t("game.yourShips") : t("game.shipsOf", { name: nameAt(t, view, seat) });
  return <FleetList label={label} ships={ships} />;
}

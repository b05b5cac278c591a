"use client";

import { type ReactNode, useMemo } from "react";
import { useTranslator } from "#use-translator";
import { displayOf } from "@/components/board/display/display-of";
import { FleetList } from "@/components/board/display/fleet-list";
import { Board } from "@/components/board/drawing/board";
import type { BoardDisplay } from "@/components/board/drawing/board-display";
import { WeaponsLeft } from "@/components/board/weapons/weapons-left";
import { Emblem } from "@/components/ui/emblem";
import { PlayerLink } from "@/components/ui/player-name";
import { RatingText } from "@/components/ui/rating-text";
import { StatusDot } from "@/components/ui/status-dot";
import { levelOf } from "@/lib/protocol/levels";
import type { SeatPresence } from "@/lib/protocol/socket";
import type { View } from "@/lib/protocol/view";
import type { ShotsAtBoard } from "@/lib/rules";
import {
  armouryOf,
  fleetStatusAt,
  isTable,
  rivalOf,
  rivalsOf,
  type Seat,
  shotsAt,
  targetOf,
  weaponsIn,
} from "@/lib/rules";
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
): { label: string; display: BoardDisplay } {
  const t = useTranslator();
  const { rules, players } = view;
  const lastMove = moves.findLast((move) => targetOf(view, move) === seat);
  const latest = (lastMove && !isTable(view) ? newsFrom(view, moves, lastMove.seat) : lastMove)
    ?.shots.length;
  const survivors =
    view.seat !== null && rivalsOf(view, seat).includes(view.seat) ? "revealed" : "afloat";
  const fleet = players[seat]?.fleet ?? null;
  // As text, so that a move at another board costs this one no deduction and no drawing.
  const fired = JSON.stringify(shotsAt(view, seat));
  const display = useMemo(() => {
    const shots: ShotsAtBoard = JSON.parse(fired);
    return displayOf(rules, { fleet, ...shots, latest, lastMove, survivors });
  }, [rules, fleet, fired, latest, lastMove, survivors]);
  if (view.seat === null || (isTable(view) && seat !== view.seat))
    return { display, label: t("game.watersOf", { name: nameAt(t, view, seat) }) };
  return { display, label: t(seat === view.seat ? "game.yourFleet" : "game.enemyWaters") };
}

/** One player's waters: who they are, their board, and what they have left. */
export function Waters({ view, seat, presence, className, children }: Props): ReactNode {
  const t = useTranslator();
  const underFire = !isTable(view) && view.turn?.seat === rivalOf(view, seat);
  const given = armouryOf(view, seat);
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
        {view.seat !== null && !isTable(view) && (
          <span className="waters-caption shrink-0 text-soft">{caption}</span>
        )}
      </h2>
      {children}
      <ShipsLeft view={view} seat={seat} />
      {player && weaponsIn(given).length > 0 && (
        <WeaponsLeft
          label={t("weapons.leftOf", { name: nameAt(t, view, seat) })}
          given={given}
          left={player.weapons}
          className="weapons-left mt-1 ps-(--gutter)"
        />
      )}
    </section>
  );
}

export function ReadOnlyWaters({
  view,
  moves,
  seat,
}: {
  view: View;
  moves: readonly Move[];
  seat: Seat;
}): ReactNode {
  return (
    <Waters view={view} seat={seat} presence={null} className="">
      <Board {...useWaters(view, moves, seat)} />
    </Waters>
  );
}

interface WhoIsProps {
  readonly view: View;
  readonly seat: Seat;
  readonly presence: SeatPresence | null;
}

export function WhoIs({ view, seat, presence }: WhoIsProps): ReactNode {
  const t = useTranslator();
  const player = view.players[seat];
  const rating = view.ratings?.[seat];
  if (!player) return <span className="text-soft">{t("game.emptySeat")}</span>;
  return (
    <>
      {presence && <StatusDot state={presence.connected ? "on" : "off"} />}
      {isTable(view) && levelOf(player) ? (
        <b className="truncate font-semibold">
          <Emblem player={player} /> {nameAt(t, view, seat)}
        </b>
      ) : (
        <PlayerLink
          player={player}
          isKnown={player.kind !== "guest" || seat === view.seat || areAcquainted(view)}
        />
      )}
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
  const t = useTranslator();
  const ships = fleetStatusAt(view, seat);
  const label =
    seat === view.seat ? t("game.yourShips") : t("game.shipsOf", { name: nameAt(t, view, seat) });
  return <FleetList label={label} ships={ships} />;
}

/** Those who play by an invite or a challenge can read each other's profiles. */
function areAcquainted({ seat, origin }: View): boolean {
  return seat !== null && (origin === "invite" || origin === "challenge");
}

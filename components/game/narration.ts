import type { Presence } from "@/lib/protocol/socket";
import { isolated } from "@/lib/protocol/visible-text";
import {
  covers,
  type EndReason,
  type Fired,
  otherSeat,
  pointOf,
  readShip,
  type Seat,
  type ShotRecord,
  type View,
  type ViewerEvent,
} from "@/lib/rules";
import { count, listOf, signed } from "../ui/words";

export type Move = Fired & { readonly version: number };

export function movesIn(events: readonly ViewerEvent[]): Move[] {
  return events.filter((event) => event.type === "fired");
}

export function nameAt(view: View, seat: Seat): string {
  return isolated(view.players[seat]?.name ?? "Your friend");
}

export function matchTitle(view: View): string {
  return view.players[1] ? `${nameAt(view, 0)} vs ${nameAt(view, 1)}` : `${nameAt(view, 0)}’s game`;
}

/** For a player whose own fleet is placed. */
export function waitingFor(view: View, seat: Seat): string {
  const opponent = view.players[otherSeat(seat)];
  if (!opponent) return "The battle starts when your friend is ready.";
  return `Waiting for ${isolated(opponent.name)} to ${opponent.ready ? "come back" : "place their fleet"}.`;
}

/** Without `presence`, it does not claim to know what the opponent is doing. */
export function headlineOf(view: View, presence?: Presence): string {
  const { outcome, turn, seat } = view;
  if (outcome) {
    if (outcome.winner === null) return "Game aborted";
    if (seat === null) return `${nameAt(view, outcome.winner)} won`;
    return outcome.winner === seat ? "Victory!" : "Defeat";
  }
  if (!turn) return view.phase === "waiting" ? "Waiting for a second player" : "Placing ships";
  if (turn.seat === seat) return turn.shots === 1 ? "Your shot" : `Your ${turn.shots} shots`;
  const name = nameAt(view, turn.seat);
  if (!presence) return `${name}’s turn`;
  return presence.players[turn.seat].connected ? `${name} is aiming…` : `${name} is away`;
}

/** The line under the headline: how the game ended, or each side's last result, older first. */
export function detailOf(view: View, moves: readonly Move[]): string {
  if (view.outcome) return describeEnding(view) + describeRating(view);
  if (!view.turn) return "The battle starts when both fleets are ready.";
  const lastOfEach = moves.filter(
    (move) => move === moves.findLast(({ seat }) => seat === move.seat),
  );
  if (lastOfEach.length > 0) return lastOfEach.map((move) => describeMove(view, move)).join(" ");
  return view.turn.seat === view.seat
    ? "You fire first. Choose where in the enemy’s waters."
    : `${nameAt(view, view.turn.seat)} fires first.`;
}

/** What a screen reader hears once, after each move. */
export function announcementOf(view: View, moves: readonly Move[]): string {
  const last = moves.at(-1);
  const endedOtherwise = view.outcome !== null && view.outcome.reason !== "sunk";
  const result = last && !endedOtherwise ? describeMove(view, last) : "";
  return [result, headlineOf(view), view.outcome && describeEnding(view)].filter(Boolean).join(" ");
}

function describeMove(view: View, { seat, shots }: Move): string {
  const who = subject(view, seat);
  const whose = view.seat === null ? "the" : view.seat === seat ? "their" : "your";
  const [only, second] = shots;
  if (only && !second) {
    const ship = shipStruck(view, seat, only);
    if (only.result === "miss") return `${who} missed at ${only.cell}.`;
    const verb = only.result === "sunk" ? "sank" : "hit";
    return `${who} ${verb}${ship ? ` ${whose} ${ship}` : ""} at ${only.cell}.`;
  }
  const hits = shots.filter((shot) => shot.result !== "miss");
  if (hits.length === 0) return `${who} missed with all ${shots.length} shots.`;
  const cells = hits.map(({ cell, result, ship }) =>
    result === "hit" && ship ? `${isolated(ship)} at ${cell}` : cell,
  );
  const sunk = shots.flatMap((shot) => (shot.result === "sunk" && shot.ship) || []);
  const sinkings = sunk.length > 0 ? ` and sank ${whose} ${listOf(sunk.map(isolated))}` : "";
  return `${who} hit ${hits.length} of ${shots.length} (${cells.join(", ")})${sinkings}.`;
}

/** For a game that both players had joined. */
export function describeAbort(view: View): string {
  const { cause, seats: [seat, second] = [] } = view.outcome?.abort ?? {};
  if (!cause || seat === undefined) return "It ended before the battle, so nobody won.";
  if (second !== undefined) return "Neither fleet was placed in time, so nobody won.";
  const what = {
    resigned: "called it off",
    timeout: "did not place a fleet in time",
    left: "left",
  };
  return `${subject(view, seat)} ${what[cause]}, so nobody won.`;
}

export function describeEnding(view: View): string {
  const { outcome } = view;
  if (!outcome || outcome.winner === null) return describeAbort(view);
  const loser = otherSeat(outcome.winner);
  const shots = count(view.players[outcome.winner]?.shots.length ?? 0, "shot");
  const fleet = view.seat === loser ? "your fleet" : `${nameAt(view, loser)}’s fleet`;
  const sentences: Record<EndReason, string> = {
    sunk: `${subject(view, outcome.winner)} sank ${fleet} in ${shots}.`,
    resigned: `${subject(view, loser)} resigned.`,
    timeout: `${subject(view, loser)} ran out of time.`,
    left: `${subject(view, loser)} left the game.`,
    aborted: "",
  };
  return sentences[outcome.reason];
}

function describeRating({ seat, ratings }: View): string {
  const note = seat === null ? null : ratings?.[seat];
  if (!note || note.change === null) return "";
  const provisional = note.provisional ? ", provisional" : "";
  return ` Your rating is now ${note.rating} (${signed(note.change)}${provisional}).`;
}

function subject(view: View, seat: Seat): string {
  return seat === view.seat ? "You" : nameAt(view, seat);
}

/** A player knows which of their own ships was hit, even when the rules do not announce it. */
function shipStruck(view: View, shooter: Seat, shot: ShotRecord): string | undefined {
  const target = otherSeat(shooter);
  const ownFleet = view.seat === target ? view.players[target]?.fleet : null;
  const name =
    shot.ship ?? ownFleet?.find((ship) => covers(readShip(ship), pointOf(shot.cell)))?.name;
  return name && isolated(name);
}

import type { Shooter } from "@/components/board/aiming/use-aiming";
import type { GameSession } from "@/lib/client/game-session";
import type { View } from "@/lib/protocol/view";
import {
  fleetStatusAt,
  formatCell,
  isArmed,
  pointsAimedAt,
  rivalOf,
  type Seat,
  shotsInTurn,
} from "@/lib/rules";

/** The viewer's part at the enemy's waters, or null unless they are in a battle. */
export function shooterIn({ view, timeSync, send }: GameSession): Shooter | null {
  const { id, seat, phase, turn, players, version } = view;
  if (seat === null || phase !== "battle") return null;
  const [own, other] = [players[seat], players[rivalOf(view, seat)]];
  return {
    arms:
      own && other && isArmed(view.rules)
        ? { given: view.rules.weapons, left: own.weapons, theirs: other.weapons }
        : undefined,
    id: `${id}-${seat}`,
    tried: players[seat]?.shots.map((shot) => shot.cell) ?? [],
    needed: targetsNeeded(view, seat),
    mayFire: turn?.seat === seat,
    // A move or a reconnection outdates a refusal.
    asOf: `${version} ${timeSync?.at}`,
    async fire(move) {
      // With the version, a shot held up by a bad connection cannot land in a later turn.
      const problem = await send({
        type: "fire",
        cells: pointsAimedAt(move).map(formatCell),
        ...(move.weapon && { weapon: move.weapon, direction: move.direction }),
        version,
      });
      // A stale shot needs no explaining: the board already shows what came first.
      return problem?.code === "stale_version" ? null : problem;
    },
  };
}

function targetsNeeded(view: View, seat: Seat): number {
  const { rules, turn, players } = view;
  if (turn?.seat === seat) return turn.shots;
  const afloat = fleetStatusAt(view, seat).filter((ship) => !ship.sunk).length;
  return shotsInTurn(rules, afloat, players[seat]?.shots.length ?? 0);
}

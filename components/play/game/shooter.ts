import type { Shooter } from "@/components/board/aiming/use-aiming";
import type { GameSession } from "@/lib/client/game-session";
import {
  actorOf,
  armouryOf,
  fleetStatusAt,
  formatCell,
  isTable,
  pointsAimedAt,
  rivalOf,
  type Seat,
  shotsAt,
  shotsInTurn,
  weaponsIn,
} from "@/lib/rules";

/** The viewer's part at a rival's waters, or null unless they are in a battle. */
export function shooterIn({ view, syncCount, send }: GameSession, atTable?: Seat): Shooter | null {
  const { id, seat, turn, players, version } = view;
  if (seat === null || !turn || players[seat]?.left) return null;
  const mayFire = actorOf(turn) === seat;
  // Someone who stands in for a team-mate has that seat's shots and weapons.
  const firing = mayFire ? turn.seat : seat;
  const target = atTable ?? rivalOf(view, seat);
  const [own, other, given] = [players[firing], players[target], armouryOf(view, firing)];
  const tried = shotsAt(view, target).shots.map((shot) => shot.cell);
  const afloat = fleetStatusAt(view, firing).filter((ship) => !ship.sunk).length;
  const isEven = !isTable(view) && !view.handicap;

  return {
    arms:
      own && weaponsIn(given).length > 0
        ? { given, left: own.weapons, theirs: isEven ? other?.weapons : undefined }
        : undefined,
    id: isTable(view) ? `${id}-${seat}-${target}` : `${id}-${seat}`,
    tried,
    turn: own?.turns.length,
    needed: shotsInTurn(view.rules, afloat, tried.length),
    mayFire,
    // A move or a reconnection outdates a refusal.
    asOf: `${version} ${syncCount}`,
    async fire(move) {
      // With the version, a shot held up by a bad connection cannot land in a later turn.
      const problem = await send({
        type: "fire",
        cells: pointsAimedAt(move).map(formatCell),
        ...(move.weapon && { weapon: move.weapon, direction: move.direction }),
        target: atTable,
        version,
      });
      // A stale shot needs no explaining: the board already shows what came first.
      return problem?.code === "stale_version" ? null : problem;
    },
  };
}

import { cellsInFleet } from "../2-setup/rules";
import type { Seat } from "../2-setup/seat";
import { atSeat, seatsIn, sideOf } from "../2-setup/seat";
import { hitsTaken, isDefeated } from "../3-fleet/board";
import { tallyOf } from "../4-shots/told";
import type { Game } from "./game";
import { boardAt, seatsPlaying } from "./game";

export function sidesAfloat(game: Game): Set<number> {
  const afloat = seatsIn(game).filter((seat) => !isDefeated(boardAt(game, seat)));
  return new Set(afloat.map((seat) => sideOf(game, seat)));
}

export function sidesPlaying(game: Game): Set<number> {
  return new Set(seatsPlaying(game).map((seat) => sideOf(game, seat)));
}

/** A hit is a point. Where each plays for themselves, the last fleet afloat adds its unhit cells. */
export function finalPoints(game: Game): number[] {
  const afloat = sidesAfloat(game);
  return game.players.map(({ moves }, seat) => {
    const hits = moves.reduce((sum, move) => sum + tallyOf(game.rules, move).hits, 0);
    const isSurvivor = !game.teams && afloat.size === 1 && afloat.has(seat);
    return isSurvivor ? hits + cellsInFleet(game.rules) - hitsTaken(boardAt(game, seat)) : hits;
  });
}

/** For a game that has been decided. Equals share a place, and no place is skipped. */
export function placesIn(game: Game): number[] {
  const [afloat, points] = [sidesAfloat(game), finalPoints(game)];
  const merits = game.players.map(({ left }, seat): number[] => {
    if (left) return [0, left.version];
    if (game.teams) return [1, Number(afloat.has(sideOf(game, seat)))];
    return [1, atSeat(points, seat), afloatUntil(game, seat)];
  });
  const ranking = [...new Set(merits.toSorted(byMerit).map(String))];
  return merits.map((merit) => ranking.indexOf(String(merit)) + 1);
}

/** The highest first. A later number counts only where the earlier ones are equal. */
function byMerit(a: readonly number[], b: readonly number[]): number {
  return a.map((value, index) => (b[index] ?? 0) - value).find(Boolean) ?? 0;
}

/** The version at which a fleet sank, or one yet to come. */
function afloatUntil(game: Game, seat: Seat): number {
  if (!isDefeated(boardAt(game, seat))) return game.version + 1;
  const suffered = game.players.flatMap(({ moves }) =>
    moves.filter((move) => move.target === seat),
  );
  return Math.max(...suffered.map((move) => move.version));
}

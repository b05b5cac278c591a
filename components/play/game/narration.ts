import type { GameState } from "@/lib/client/game-session";
import type { Identity } from "@/lib/protocol/players";
import type { Presence } from "@/lib/protocol/socket";
import type { View, ViewerEvent } from "@/lib/protocol/view";
import type { TurnTally } from "@/lib/rules";
import {
  actorOf,
  hasWon,
  isPlayedOverDays,
  isSunkAt,
  isTable,
  rivalOf,
  type Seat,
  type ShotRecord,
  seatsIn,
  tallyOf,
  targetOf,
} from "@/lib/rules";
import { factsOf, listOf, sentences } from "@/lib/words/formats";
import { playerName, shipName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";

export type Move = Extract<ViewerEvent, { type: "fired" }>;

export function movesIn(events: readonly ViewerEvent[]): Move[] {
  return events.filter((event) => event.type === "fired");
}

export function nameAt(
  t: Translator,
  view: { readonly players: readonly (Identity | null)[] },
  seat: Seat,
): string {
  const player = view.players[seat];
  if (!player) return t("story.yourFriend");
  // One level of the computer can fill several seats of a table.
  const alike = seatsIn(view).filter(
    (each) => player.handle && view.players[each]?.handle === player.handle,
  );
  return playerName(t, player) + (alike.length > 1 ? ` ${alike.indexOf(seat) + 1}` : "");
}

export function namesAt(t: Translator, view: View, seats: readonly Seat[]): string {
  return listOf(
    t,
    seats.map((seat) => nameAt(t, view, seat)),
  );
}

/** The values by which a sentence chooses between "You" and a name. */
export function subject(
  t: Translator,
  view: View,
  seat: Seat,
): { who: "you" | "other"; name: string } {
  return { who: seat === view.seat ? "you" : "other", name: nameAt(t, view, seat) };
}

export function matchTitle(t: Translator, view: View): string {
  const host = nameAt(t, view, 0);
  if (!view.players[1] || isTable(view)) return t("story.hostsGame", { host });
  return t("story.versus", { host, friend: nameAt(t, view, 1) });
}

/** For a player whose own fleet is placed. */
export function waitingFor(t: Translator, view: View, seat: Seat): string {
  if (isTable(view)) return t("story.table.waiting");
  const opponent = view.players[rivalOf(view, seat)];
  if (!opponent) return t("story.waitingForFriend");
  const key = opponent.ready ? "story.waitingForReturn" : "story.waitingForFleet";
  return t(key, { name: playerName(t, opponent) });
}

/** Without `presence`, it does not claim to know what the opponent is doing. */
export function headlineOf(t: Translator, view: View, presence?: Presence): string {
  const { outcome, turn, seat } = view;
  if (outcome) {
    if (outcome.winner === null) return t("story.aborted");
    if (hasWon(outcome, seat)) return t("story.victory");
    const place = seat === null || view.teams ? undefined : outcome.places?.[seat];
    if (seat !== null) return place ? t("story.table.place", { place }) : t("story.defeat");
    const winners = seatsIn(view).filter((each) => hasWon(outcome, each));
    const names = namesAt(t, view, winners);
    return winners.length > 1 ? t("story.table.wonBy", { names }) : t("story.won", { name: names });
  }
  if (!turn) return t(view.phase === "waiting" ? "story.waiting" : "story.placing");
  const actor = actorOf(turn);
  if (actor === seat) return t("story.yourShots", { shots: turn.shots });
  const name = nameAt(t, view, actor);
  if (!presence || isPlayedOverDays(view)) return t("story.turnOf", { name });
  return t(presence.players[actor]?.connected ? "story.isAiming" : "story.isAway", {
    name,
  });
}

/** The line under the headline: how the game ended, or each side's last result, older first. */
export function detailOf(t: Translator, view: View, moves: readonly Move[]): string {
  if (view.outcome) return describeEnding(t, view);
  if (!view.turn) return t("story.waitingForFleets");
  const lastOfEach = seatsIn(view)
    .flatMap((seat) => newsFrom(view, moves, seat) ?? [])
    .sort((a, b) => a.version - b.version);
  const hasJustScanned = lastOfEach.some(
    (move) => move.weapon === "radar" && move.seat === view.seat,
  );
  if (lastOfEach.length > 0)
    return sentences(
      ...lastOfEach.map((move) => describeMove(t, view, move)),
      hasJustScanned && t("weapons.radarMarks"),
    );
  return t("story.firesFirst", subject(t, view, view.turn.seat));
}

/** A seat's last move. Over days a player comes back to a whole run of the other's, which count as one. */
export function newsFrom(view: View, moves: readonly Move[], seat: Seat): Move | undefined {
  const end = moves.findLastIndex((move) => move.seat === seat) + 1;
  const last = moves[end - 1];
  if (!last || !isPlayedOverDays(view) || seat === view.seat) return last;
  const start = moves.slice(0, end).findLastIndex((move) => move.seat !== seat) + 1;
  const run = moves.slice(start, end);
  const shots = run.flatMap((move) => move.shots);
  if (shots.length === last.shots.length) return last;
  const tallies = run.map((move) => tallyOf(view.rules, move));
  const hits = tallies.reduce((sum, tally) => sum + tally.hits, 0);
  return { ...last, weapon: undefined, shots, hits, sunk: tallies.flatMap((tally) => tally.sunk) };
}

/** What a screen reader hears once, after each move. */
export function announcementOf(t: Translator, view: View, moves: readonly Move[]): string {
  const last = moves.at(-1);
  const endedOtherwise = view.outcome !== null && view.outcome.reason !== "sunk";
  const result = last && !endedOtherwise && describeMove(t, view, last);
  return sentences(result, headlineOf(t, view), view.outcome && describeEnding(t, view));
}

export function describeMove(t: Translator, view: View, move: Move): string {
  const target = targetOf(view, move);
  const bySomeoneElse = view.seat === target ? "opponent" : "other";
  const shooter = {
    by: move.seat === view.seat ? "you" : bySomeoneElse,
    name: nameAt(t, view, move.seat),
  };
  if (!isTable(view)) return describeOutcome(t, view, move, shooter);

  const both = { ...shooter, target: nameAt(t, view, target) };
  const [only, second] = move.shots;
  if (!only || second || move.weapon || only.ship || tallyOf(view.rules, move).sunk.length > 0)
    return sentences(
      !(shooter.by === "opponent" && only?.ship && !second) && t("story.table.firedAt", both),
      describeOutcome(t, view, move, shooter),
    );
  return t(only.result === "miss" ? "story.table.missed" : "story.table.hit", {
    ...both,
    cell: only.cell,
  });
}

function describeOutcome(
  t: Translator,
  view: View,
  move: Move,
  shooter: { by: string; name: string },
): string {
  const { shots } = move;
  const tally = tallyOf(view.rules, move);
  if (move.weapon) return describeStrike(t, shooter, move, tally);
  const [only, second] = shots;
  if (!only || second) return describeVolley(t, shooter, shots, tally);

  const values = { ...shooter, cell: only.cell };
  const ship = tally.sunk[0] ?? shipStruck(view, targetOf(view, move), only);
  if (only.result === "miss") return t("story.missed", values);
  if (!ship) return t("story.hit", values);
  const key = tally.sunk.length > 0 ? "story.sankShip" : "story.hitShip";
  return t(key, { ...values, ship: shipName(t, ship) });
}

function describeStrike(
  t: Translator,
  shooter: { by: string; name: string },
  { weapon, cell = "", shots, sightings = [] }: Move,
  tally: TurnTally,
): string {
  const facts = { ...shooter, cell };
  if (weapon !== "bomb" && weapon !== "torpedo") {
    const seen = sightings.filter(({ ship }) => ship).map((each) => each.cell);
    const cells = factsOf(t, seen);
    return t(seen.length > 0 ? "weapons.saw" : "weapons.sawNothing", { ...facts, cells });
  }
  if (shots.some((shot) => shot.result === "unknown"))
    return sentences(t(`weapons.used.${weapon}`, facts), describeVolley(t, shooter, shots, tally));
  const cells = hitsAmong(t, shots);
  const sunk = tally.sunk.map((ship) => shipName(t, ship));
  const damage = sunk.length > 0 ? "sank" : "hit";
  return sentences(
    t(`weapons.used.${weapon}`, facts),
    t(`weapons.outcome.${cells ? damage : "none"}`, { cells, ships: listOf(t, sunk) }),
  );
}

/** The cells that were hit, each with its ship if the rules name it. A sunken ship is named apart. */
function hitsAmong(t: Translator, shots: readonly ShotRecord[]): string {
  return factsOf(
    t,
    shots
      .filter(({ result }) => result !== "miss")
      .map(({ cell, result, ship }) =>
        result === "hit" && ship ? t("story.shipAt", { ship: shipName(t, ship), cell }) : cell,
      ),
  );
}

function describeVolley(
  t: Translator,
  shooter: { by: string; name: string },
  shots: readonly ShotRecord[],
  { hits, sunk: sunkNames }: TurnTally,
): string {
  const tally = { ...shooter, hits, shots: shots.length };
  if (hits === 0) return t("story.volleyMissed", tally);
  const sunk = sunkNames.map((ship) => shipName(t, ship));
  if (shots.some((shot) => shot.result === "unknown"))
    return sentences(
      t("story.counted", tally),
      sunk.length > 0 && t("board.sank", { ships: listOf(t, sunk) }),
    );
  const cells = hitsAmong(t, shots);
  if (sunk.length === 0) return t("story.volleyHit", { ...tally, cells });
  return t("story.volleySank", { ...tally, cells, ships: listOf(t, sunk) });
}

/** For a game that both players had joined. */
export function describeAbort(t: Translator, view: View): string {
  const { cause, seats: [seat, second] = [] } = view.outcome?.abort ?? {};
  if (!cause || seat === undefined)
    return t(view.origin === "tournament" ? "story.calledOff" : "story.abortedEarly");
  if (second !== undefined) return t("story.neitherPlaced");
  return t(`story.abortedBy.${cause}`, subject(t, view, seat));
}

export function describeEnding(t: Translator, view: View): string {
  const { outcome } = view;
  if (!outcome || outcome.winner === null || outcome.reason === "aborted")
    return describeAbort(t, view);
  if (isTable(view)) {
    const names = namesAt(
      t,
      view,
      seatsIn(view).filter((seat) => !isSunkAt(view, seat)),
    );
    return outcome.reason === "sunk"
      ? t("story.table.lastAfloat", { names })
      : t("story.table.deserted");
  }
  const loser = rivalOf(view, outcome.winner);
  if (outcome.reason !== "sunk")
    return t(`story.lostBy.${outcome.reason}`, subject(t, view, loser));

  const viewerLost = view.seat === loser ? "lost" : "other";
  return t("story.sankFleet", {
    viewer: view.seat === outcome.winner ? "won" : viewerLost,
    winner: nameAt(t, view, outcome.winner),
    loser: nameAt(t, view, loser),
    shots: view.players[outcome.winner]?.shots.length ?? 0,
  });
}

/** A player knows which of their own ships was hit, even when the rules do not announce it. */
function shipStruck(view: View, target: Seat, shot: ShotRecord): string | undefined {
  const ownFleet = view.seat === target ? view.players[target]?.fleet : null;
  return shot.ship ?? ownFleet?.find((ship) => ship.cells.includes(shot.cell))?.name;
}

/** What is wrong with the way to the game, if anything is. */
export function troubleOf(
  t: Translator,
  { link, retrying, presence, view }: GameState,
): string | null {
  if (link === "lost") return t("common.connectionLost");
  const trouble = retrying ?? (presence.paused && !view.outcome && "paused");
  return trouble ? t(`game.trouble.${trouble}`) : null;
}

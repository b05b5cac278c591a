import { z } from "zod";
import type { Departed, Seat } from "@/lib/rules";
import {
  actorOf,
  apply,
  boardOf,
  type Command,
  createGame,
  decide,
  fireInHunt,
  type Game,
  type GameEvent,
  type Hunt,
  huntOf,
  isRefusal,
  LIMITS,
  leave,
  logOfHunt,
  moveOf,
  placeFleet,
  type Refusal,
  refuse,
  seatingTerms,
  shotsDue,
} from "@/lib/rules";
import { handicap, placements, seat, shotsCommand } from "./commands";
import { rulesInput } from "./rules-input";

const resignation = z.strictObject({ resigns: seat });

/** A whole game that was played elsewhere. Each move is by whoever is to fire, unless somebody resigns. */
export const playedGame = z.object({
  rules: rulesInput,
  first: seat,
  teams: z.boolean().optional(),
  handicap: z.array(handicap).optional(),
  fleets: z
    .array(placements)
    .min(1)
    .max(LIMITS.seats.max)
    .describe("By seat. With only one, the game is a hunt of that fleet."),
  moves: z.array(z.union([resignation, shotsCommand.omit({ commandId: true, version: true })])),
});

type SentGame = z.output<typeof playedGame>;

/** A game file can also say that players left, and why. */
export type PlayedTurn = SentGame["moves"][number] | Pick<Departed, "seats" | "cause">;

export interface PlayedGame extends Omit<SentGame, "moves"> {
  readonly moves: readonly PlayedTurn[];
}

const MOMENT = { now: 0, allPresent: true };

/** Plays the game again by the rules, so that every answer in the log is their own. It may be unfinished. */
export function logOf(played: PlayedGame): GameEvent[] | Refusal {
  const { rules, first, teams, handicap, fleets, moves } = played;
  if (fleets.length === 1) return logOfPlayedHunt(played);
  const setup = {
    rules,
    first,
    turnSeconds: null,
    ...seatingTerms(fleets.length, teams, handicap),
  };
  const stranger = [first, ...moves.flatMap(seatsLeavingIn)].find((each) => each >= fleets.length);
  if (stranger !== undefined) return refuse("bad_seat", { why: "no_such_seat", seat: stranger });
  if (setup.teams && fleets.length % 2 === 1)
    return refuse("cannot_start", { why: "uneven_teams" });
  const opening = [
    ...fleets.slice(1).map((): Command => ({ type: "join" })),
    ...fleets.map((placements, seat): Command => ({ type: "place", seat, placements })),
  ];
  const log: GameEvent[] = [{ type: "created", ...setup }];
  let game = createGame(setup);
  for (const step of [...opening, ...moves]) {
    const event = "type" in step ? decide(game, step, MOMENT) : eventOf(game, step);
    if (isRefusal(event)) return event;
    log.push(event);
    game = apply(game, event);
  }
  return log;
}

function seatsLeavingIn(turn: PlayedTurn): readonly Seat[] {
  if ("resigns" in turn) return [turn.resigns];
  return "seats" in turn ? turn.seats : [];
}

function eventOf(game: Game, turn: PlayedTurn): GameEvent | Refusal {
  if (!game.turn) return refuse("game_over", {});
  if ("resigns" in turn) return decide(game, { type: "resign", seat: turn.resigns }, MOMENT);
  if ("seats" in turn) return leave(game, turn.seats, turn.cause, MOMENT.now);
  const move = moveOf(turn);
  if (isRefusal(move)) return move;
  return decide(
    game,
    { type: "fire", seat: actorOf(game.turn), target: turn.target ?? undefined, move },
    MOMENT,
  );
}

function logOfPlayedHunt({ rules, fleets, moves }: PlayedGame): GameEvent[] | Refusal {
  const ships = placeFleet(rules, fleets.flat());
  if (isRefusal(ships)) return ships;
  let hunt: Hunt = huntOf(rules, boardOf(ships));
  for (const turn of moves) {
    const move = "cells" in turn ? moveOf(turn) : refuse("not_your_turn", {});
    const next = isRefusal(move) ? move : fireInHunt(hunt, move);
    if (isRefusal(next)) return next;
    hunt = next;
  }
  return shotsDue(hunt) === 0
    ? logOfHunt(hunt)
    : [{ type: "created", rules, first: 0, turnSeconds: null }];
}

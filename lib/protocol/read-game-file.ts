import { z } from "zod";
import type { ShipRecord } from "@/lib/rules";
import {
  DIRECTIONS,
  END_REASONS,
  isRefusal,
  LIMITS,
  NO_WEAPONS,
  type Outcome,
  seatsIn,
  sideOf,
  WEAPONS,
  whyUnplayable,
} from "@/lib/rules";
import { cell, handicap, placements, seat } from "./commands";
import { EMBLEMS } from "./emblems";
import type { GameFile } from "./game-file";
import { type GameRecord, gameFileOf, recordOf } from "./game-file";
import { logOf, type PlayedTurn } from "./played-game";
import { PLAYER_KINDS } from "./players";
import { armoury, rulesRecord } from "./rules-input";

/** Why a file cannot be shown. A `move` is counted from 1. */
export type FileFault =
  | { readonly why: "notAGame" | "newer" | "aborted" | "rulesBroken" | "wrongEnding" }
  | { readonly why: "damaged"; readonly field: string }
  | { readonly why: "wrongAnswer"; readonly move: number };

// A page may not compile code, and zod would try.
z.config({ jitless: true });

const leaving = z.enum(END_REASONS).exclude(["sunk", "aborted"]);

// Fields may be added to the format, so those that are not known here are passed over.
const savedGame = z.object({
  rules: z.object({ ...rulesRecord.shape, weapons: armoury.default(NO_WEAPONS) }),
  first: seat,
  teams: z.boolean().optional(),
  handicap: z.array(handicap).optional(),
  hunt: z.boolean().optional(),
  players: z
    .array(
      z.object({
        name: z.string().max(200),
        kind: z.enum(PLAYER_KINDS),
        fleet: placements.nullable(),
      }),
    )
    .min(LIMITS.seats.min)
    .max(LIMITS.seats.max),
  moves: z.array(
    z.object({
      target: seat.optional(),
      shots: z.array(z.object({ cell })),
      weapon: z.enum(WEAPONS).optional(),
      cell: cell.optional(),
      direction: z.enum(DIRECTIONS).optional(),
    }),
  ),
  departures: z
    .array(z.object({ seats: z.array(seat).min(1), cause: leaving, afterMoves: z.int().min(0) }))
    .max(LIMITS.seats.max)
    .default([]),
  outcome: z.object({ winner: seat, reason: z.enum(END_REASONS) }),
});

type SavedGame = z.output<typeof savedGame>;

/** Plays the file's game again by the rules, and believes it only if all that it says comes out the same. */
export function readGameFile(text: string): GameRecord | FileFault {
  const file = jsonIn(text);
  if (file.format !== "battleship-game") return { why: "notAGame" };
  if (Number(file.formatVersion) > 2) return { why: "newer" };
  if (file.outcome?.reason === "aborted") return { why: "aborted" };
  const { data: saved, error } = savedGame.safeParse(file);
  if (error) return { why: "damaged", field: z.core.toDotPath(error.issues[0]?.path ?? []) };

  const fleets = saved.players.slice(saved.hunt ? 1 : 0).map(({ fleet }) => fleet ?? []);
  const log = whyUnplayable(saved.rules) ?? logOf({ ...saved, fleets, moves: turnsIn(saved) });
  if (isRefusal(log)) return { why: "rulesBroken" };
  // Without a handle, a name links to no profile. Each seat has a colour of its own.
  const players = saved.players.map(({ name, kind }, index) => ({
    name,
    kind,
    handle: kind === "computer" ? name : "",
    flag: index * (EMBLEMS.length + 1),
  }));
  const record = recordOf("file", log, players, null);
  const truth = gameFileOf(record.view, record.events);
  const wrong = truth.moves.findIndex(
    (move, index) => factsOfMove(move) !== factsOfMove(file.moves?.[index]),
  );
  if (wrong >= 0) return { why: "wrongAnswer", move: wrong + 1 };
  if (factsOfOutcome(truth.outcome) !== factsOfOutcome(file.outcome)) return { why: "wrongEnding" };
  const isEdited = truth.players.some(
    (player, index) => !agrees(file.players?.[index]?.fleet, player?.fleet),
  );
  return isEdited ? { why: "rulesBroken" } : record;
}

function jsonIn(text: string): Partial<GameFile> {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function turnsIn(saved: SavedGame): PlayedTurn[] {
  const { moves, departures, outcome } = saved;
  const leftAfter = (count: number): PlayedTurn[] =>
    departures.filter(({ afterMoves }) => afterMoves === count);
  const turns = moves.flatMap((move, index): PlayedTurn[] => [
    ...leftAfter(index),
    { ...move, cells: move.cell ? [move.cell] : move.shots.map((shot) => shot.cell) },
  ]);
  turns.push(...leftAfter(moves.length));
  if (outcome.reason === "sunk" || outcome.reason === "aborted") return turns;
  const lastToLeave = seatsIn(saved).filter(
    (each) =>
      sideOf(saved, each) !== sideOf(saved, outcome.winner) &&
      !departures.some(({ seats }) => seats.includes(each)),
  );
  return [...turns, { seats: lastToLeave, cause: outcome.reason }];
}

const MOVE_FACTS = [
  "seat",
  "target",
  "shots",
  "cell",
  "result",
  "ship",
  "hits",
  "sunk",
  "sightings",
];

function factsOfMove(move: object | undefined): string {
  return JSON.stringify(move, MOVE_FACTS);
}

function factsOfOutcome(outcome: Outcome | null | undefined): string {
  return JSON.stringify(outcome, ["winner", "reason", "places", "points"]);
}

/** The first releases wrote no `cells`. */
function agrees(
  written: readonly ShipRecord[] | null | undefined,
  fleet: readonly ShipRecord[] | null | undefined,
): boolean {
  const facts = ["name", "length", ...(written?.[0]?.cells ? ["cells"] : [])];
  return JSON.stringify(written, facts) === JSON.stringify(fleet, facts);
}

import type { z } from "zod";
import { fleetCommand, shotsCommand } from "@/lib/protocol/commands";
import { problemOf } from "@/lib/protocol/errors";
import { explain } from "@/lib/protocol/explain";
import type { Briefing } from "@/lib/protocol/programs";
import type { GameView, Move, Refusal, Rules, Seat, Ship, SightingRecord } from "@/lib/rules";
import {
  distinctSightings,
  formatCell,
  isRefusal,
  moveOf,
  NO_WEAPONS,
  placeFleet,
  pointsAimedAt,
} from "@/lib/rules";
import { StartError } from "@/lib/server/platform/start-error";
import { inEnglish } from "@/lib/words/english";
import type { Program } from "./program";
import { ONLY_ANSWERS, ProgramFault, quoted } from "./program";

export type ShotsBody = Pick<z.input<typeof shotsCommand>, "cells" | "weapon" | "direction">;

/** All that a program is told of one board. Its lists are kept as text, since every line repeats them. */
export class KnownBoard {
  readonly #opening: string;
  #shots = "";
  #turns = "";
  #sightings: readonly SightingRecord[] = [];
  #rest = "";

  constructor(rules: Rules, briefing: Briefing) {
    this.#opening = `{"type":"fire","rules":${JSON.stringify(rules)}`;
    this.learn(briefing);
  }

  learn({ shots, turns, sightings, shotsDue, weapons }: Briefing): void {
    for (const shot of shots) this.#shots += `${this.#shots && ","}${JSON.stringify(shot)}`;
    for (const turn of turns) this.#turns += `${this.#turns && ","}${JSON.stringify(turn)}`;
    if (sightings.length > 0)
      this.#sightings = distinctSightings([...this.#sightings, ...sightings]);
    this.#rest = JSON.stringify({ shotsDue, weapons, sightings: this.#sightings }).slice(1);
  }

  get request(): string {
    return `${this.#opening},"shots":[${this.#shots}],"turns":[${this.#turns}],${this.#rest}`;
  }
}

/** The board that a seat fires at in a game for two. */
export function knownBoardIn({ rules, players, turn }: GameView, seat: Seat): KnownBoard {
  const { shots = [], turns = [], sightings = [], weapons = NO_WEAPONS } = players[seat] ?? {};
  const asInHunt = turns.map(({ target: _, ...rest }) => rest);
  return new KnownBoard(rules, {
    shots,
    turns: asInHunt,
    sightings,
    weapons,
    shotsDue: turn?.shots ?? 0,
  });
}

export async function askForMove(program: Program, board: KnownBoard): Promise<Move> {
  const answer = await program.ask(board.request);
  return legal(moveOf(read(shotsCommand, answer, '{"cells": ["B7"]}')));
}

export function placeRequest(rules: Rules): string {
  return JSON.stringify({ type: "place", rules });
}

/** Null asks for a random fleet. */
export async function askForFleet(program: Program, rules: Rules): Promise<Ship[] | null> {
  const answer = await program.ask(placeRequest(rules));
  const { ships } = read(fleetCommand, answer, '{"random": true}');
  const fleet = ships && placeFleet(rules, ships);
  if (fleet && isRefusal(fleet))
    throw new ProgramFault(`placed its fleet illegally. ${inEnglish(problemOf(fleet))}`);
  return fleet ?? null;
}

export function bodyOf(move: Move): ShotsBody {
  const cells = pointsAimedAt(move).map(formatCell);
  return move.weapon ? { cells, weapon: move.weapon, direction: move.direction } : { cells };
}

export function legal<T extends object>(outcome: T | Refusal): T {
  if (isRefusal(outcome)) throw illegalShot(inEnglish(problemOf(outcome)));
  return outcome;
}

export function illegalShot(reason: string | undefined): ProgramFault {
  return new ProgramFault(`fired illegally. ${reason}`);
}

/** Gives a program's fault its place, as an error for the terminal. Any other error goes on as it is. */
export function placed(error: unknown, where: string, command: string, advice: string): unknown {
  return error instanceof ProgramFault
    ? new StartError(`${where}: ${command} ${error.message}\n${advice}`)
    : error;
}

function read<T>(schema: z.ZodType<T>, line: string, example: string): T {
  let answer: unknown;
  try {
    answer = JSON.parse(line);
  } catch {
    throw new ProgramFault(
      `printed ${quoted(line)}, which is not JSON such as ${example}. ${ONLY_ANSWERS}`,
    );
  }
  const { data, error } = schema.safeParse(answer);
  if (!error) return data;
  const reason = inEnglish(explain(error, answer)).replace("The request", "The answer");
  throw new ProgramFault(
    `answered ${quoted(line)}, where something like ${example} was due. ${reason}`,
  );
}

import { EventEmitter } from "node:events";
import type { GameNotes } from "@/lib/protocol/view";
import type { Move, Placement, Rules, Seat, Setup, Turn } from "@/lib/rules";
import type { Queries } from "@/lib/server/platform/db/database";
import type { User } from "@/lib/server/platform/users";
import type { FinishedGame, GameMeta, StoredGame } from "./stored-game";
import { seatOf } from "./stored-game";

/** What a game is asked for with. */
export interface GameTerms
  extends Pick<GameMeta, "origin" | "occupants" | "listed" | "rated">,
    Partial<Pick<GameMeta, "id" | "invited" | "paced" | "series">>,
    Omit<Setup, "first"> {
  readonly first: Seat | "random";
  /** Whether the players are all at the game already, so that its clock may start. */
  readonly allPresent: boolean;
}

export type HookedGame = Pick<GameMeta, "origin" | "occupants" | "rated">;

export interface NotedGame extends Pick<GameMeta, "id" | "occupants"> {
  readonly mode: string;
  readonly phase: string;
  readonly tournamentId: string | null;
}

/** How a feature takes part in games. Whatever is given `queries` stands or falls with the event. */
export interface GameHook {
  /** A game that no `ended` hook applies to ends without a transaction of its own. */
  appliesTo(game: HookedGame): boolean;
  /** May change or refuse the terms of a new game. */
  adjustTerms?(terms: GameTerms): GameTerms;
  /** The fleet of a seat that the server plays, and nothing for any other. */
  chooseFleet?(game: HookedGame, rules: Rules, seat: Seat): Promise<Placement[]> | undefined;
  created?(queries: Queries, stored: StoredGame): Promise<unknown>;
  /** May refuse someone who is about to take the empty seat. */
  admit?(stored: StoredGame, joiner: User): unknown;
  /** The turn of a seat that the server plays. */
  chooseMove?(stored: StoredGame, turn: Turn): Promise<{ move: Move; target: Seat }>;
  /** These invites' seats are full. */
  joined?(queries: Queries, games: readonly GameMeta[]): Promise<unknown>;
  ended?(queries: Queries, game: FinishedGame): Promise<unknown>;
  /** Read again whenever someone joins, and when the game ends. */
  notes?(game: NotedGame): Promise<Partial<GameNotes>>;
  /** The notes that a view keeps from spectators, as far as this one may see them after all. */
  notesForSpectator?(stored: StoredGame, userId: string | null): Promise<Partial<GameNotes>>;
  /** Games that show a user's name though the user has no seat in them. */
  gamesNaming?(queries: Queries, userId: string): Promise<string[]>;
}

export class GameHooks {
  readonly all: GameHook[] = [];

  add(hook: GameHook): void {
    this.all.push(hook);
  }

  for(game: HookedGame): GameHook[] {
    return this.all.filter((hook) => hook.appliesTo(game));
  }

  fleetFor(game: HookedGame, rules: Rules, seat: Seat): Promise<Placement[]> | undefined {
    return this.for(game)
      .find((hook) => hook.chooseFleet)
      ?.chooseFleet?.(game, rules, seat);
  }

  async notesForSpectator(stored: StoredGame, userId: string | null): Promise<Partial<GameNotes>> {
    const notes = {};
    if (seatOf(stored, userId) !== null) return notes;
    for (const hook of this.for(stored))
      Object.assign(notes, await hook.notesForSpectator?.(stored, userId));
    return notes;
  }

  addNotesTo(game: HookedGame): boolean {
    return this.for(game).some((hook) => hook.notes);
  }
}

/** Told after the commit, and only in the process that made it. */
export class GameEvents extends EventEmitter<{
  /** A game has been made, or has moved. */
  committed: [stored: StoredGame];
  /** A game has all its players. */
  seated: [stored: StoredGame];
}> {}

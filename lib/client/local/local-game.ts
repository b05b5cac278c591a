import { nanoid } from "nanoid";
import { hideFleet } from "@/lib/ai/levels";
import { namedPrior } from "@/lib/ai/priors";
import { playTurn, tableTurnOf } from "@/lib/ai/rivals";
import type { PlayerCommandInput } from "@/lib/protocol/commands";
import type { Level } from "@/lib/protocol/levels";
import type { Setup } from "@/lib/rules";
import {
  accepted,
  type Command,
  decide,
  type Game,
  type GameEvent,
  isRefusal,
  moveOf,
  pointOf,
  type Refusal,
  rematchSetup,
  replay,
  type Seat,
  seriesAfter,
} from "@/lib/rules";

/** A game that is played wholly in this browser. It is plain data, and is kept as JSON. */
export interface LocalGame {
  readonly format: 1;
  readonly id: string;
  readonly names: readonly string[];
  /** The level in seat 1, or null for people alone. */
  readonly level: Level | null;
  readonly series: readonly number[] | null;
  readonly log: readonly (GameEvent & { readonly at?: number })[];
}

export type LocalPlayers = Pick<LocalGame, "names" | "level">;

/** Everyone is always present, and there is no clock. */
const MOMENT = { now: 0, allPresent: true };

export function gameIn({ log }: LocalGame): Game {
  return replay(log);
}

function run(local: LocalGame, command: Command): LocalGame | Refusal {
  const event = decide(gameIn(local), command, MOMENT);
  return isRefusal(event) ? event : { ...local, log: [...local.log, { ...event, at: Date.now() }] };
}

export function newLocalGame(
  { names, level }: LocalPlayers,
  setup: Setup,
  series: readonly number[] | null = null,
): LocalGame {
  const log = [{ type: "created", ...setup }] as const;
  const opening: LocalGame = { format: 1, id: `local-${nanoid()}`, names, level, series, log };
  const commands = names.slice(1).map((): Command => ({ type: "join" }));
  if (level)
    commands.push({
      type: "place",
      seat: 1,
      placements: hideFleet(level, setup.rules, Math.random),
    });
  return commands.reduce((local, command) => accepted(run(local, command)), opening);
}

export function localRematch(local: LocalGame): LocalGame {
  const game = gameIn(local);
  return newLocalGame(local, rematchSetup(game).setup, seriesAfter(local.series, game));
}

/** For the commands that a game's screens send. */
export function afterCommand(
  local: LocalGame,
  seat: Seat,
  sent: PlayerCommandInput,
): LocalGame | Refusal {
  if (sent.type === "fire") {
    const move = moveOf({ ...sent, cells: sent.cells.map(pointOf) });
    return isRefusal(move)
      ? move
      : run(local, { type: "fire", seat, move, target: sent.target ?? undefined });
  }
  if (sent.type !== "place")
    return run(local, { type: sent.type === "resign" ? "resign" : "withdraw", seat });
  const placements = (sent.ships ?? []).map(({ cells, at = "", direction = "right" }) =>
    cells ? { points: cells.map(pointOf), direction } : { at: pointOf(at), direction },
  );
  return run(local, { type: "place", seat, placements });
}

/** It is told the rules and its own shots, as on the server. */
export function afterComputersTurn(local: LocalGame): LocalGame {
  const game = gameIn(local);
  const { rules, turn } = game;
  if (!local.level || turn?.seat !== 1) return local;

  const aimed = playTurn(
    local.level,
    tableTurnOf(game, turn),
    namedPrior("people", rules),
    Math.random,
  );
  return accepted(run(local, { type: "fire", seat: 1, ...aimed }));
}

/** Null for what is not a game that this version can play on. */
export function readLocalGame(text: string | null): LocalGame | null {
  try {
    const local: LocalGame = JSON.parse(text ?? "");
    return local.format === 1 && gameIn(local).full ? local : null;
  } catch {
    return null;
  }
}

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gameFileOf, recordOf } from "@/lib/protocol/game-file";
import { LEVEL_HANDLES } from "@/lib/protocol/levels";
import type { Identity } from "@/lib/protocol/players";
import type { GameEvent } from "@/lib/rules";
import { hashOf } from "@/lib/server/platform/ids";
import { StartError, systemCodeOf } from "@/lib/server/platform/start-error";
import type { Contestant } from "./contestant";
import { nameOf } from "./contestant";

/** A player for each seat, or null for a fleet that nobody hid. Gives the file's path. */
export function saveGame(
  folder: string,
  name: string,
  log: readonly GameEvent[],
  seats: readonly (Contestant | null)[],
): string {
  const players = seats.map((each): Identity => {
    // A file may be shared, so the folders in a command are left out.
    const name = each
      ? nameOf(each)
          .replace(/"[^"]*[\\/]|[^\s"]*[\\/]|"/g, "")
          .slice(0, 40)
      : LEVEL_HANDLES.random;
    return { name, handle: "", flag: 0, kind: each && "program" in each ? "bot" : "computer" };
  });
  // So that other players' games on the same seed are not written over.
  const id = `${name}-${hashOf(JSON.stringify([log[0], seats])).slice(0, 6)}`;
  const { view, events } = recordOf(id, log, players, null);
  const path = join(folder, `${id}.json`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, `${JSON.stringify(gameFileOf(view, events))}\n`);
  } catch (error) {
    throw new StartError(`Cannot write ${path} (${systemCodeOf(error)}).`);
  }
  return path;
}

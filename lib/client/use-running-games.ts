import type { Failure } from "@/lib/protocol/errors";
import type { RunningGame } from "@/lib/protocol/site";
import { ask } from "./connection";
import { usePolled } from "./use-polled";

const REFRESH_MS = 5_000;

async function askForGames(): Promise<{ games: readonly RunningGame[] } | Failure> {
  return ask((socket) => socket.emitWithAck("my_games", {}));
}

export function useRunningGames(initial: readonly RunningGame[]): readonly RunningGame[] {
  return usePolled(askForGames, { games: initial }, REFRESH_MS).games;
}

import { ask } from "@/lib/client/connection";
import { usePolled } from "@/lib/client/use-polled";
import type { Failure } from "@/lib/protocol/errors";
import type { RunningGame } from "@/lib/protocol/site";

const REFRESH_MS = 5_000;

async function askForGames(): Promise<{ games: readonly RunningGame[] } | Failure> {
  return ask((socket) => socket.emitWithAck("my_games", {}));
}

export function useRunningGames(initial: readonly RunningGame[]): readonly RunningGame[] {
  return usePolled(askForGames, { games: initial }, REFRESH_MS).games;
}

import { useEffect, useState, useSyncExternalStore } from "react";
import type { GameSession } from "@/lib/client/game-session";
import { GameStore } from "@/lib/client/game-store";
import type { Snapshot } from "@/lib/protocol/socket";

export function useGame(initial: Snapshot): GameSession {
  const [store] = useState(() => new GameStore(initial));
  useEffect(() => store.follow(), [store]);
  const state = useSyncExternalStore(store.subscribe, store.state, store.state);
  return { ...state, send: store.send };
}

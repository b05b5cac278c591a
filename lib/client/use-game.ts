import { useEffect, useState, useSyncExternalStore } from "react";
import type { Snapshot } from "@/lib/protocol/socket";
import { type GameState, GameStore } from "./game-store";

export interface LiveGame extends GameState {
  readonly send: GameStore["send"];
}

export function useGame(initial: Snapshot): LiveGame {
  const [store] = useState(() => new GameStore(initial));
  useEffect(() => store.follow(), [store]);
  const state = useSyncExternalStore(store.subscribe, store.state, store.state);
  return { ...state, send: store.send };
}

import { useEffect, useState } from "react";
import { ask, connection, onEachConnect } from "@/lib/client/connection";
import { isFailure } from "@/lib/protocol/errors";
import type { MatchView } from "@/lib/server/features/turn-protocol/protocol";

/** A program can play hundreds of turns a second, so those that come during a read share the next. */
export function useMatch(initial: MatchView): MatchView {
  const [view, setView] = useState(initial);
  const { watchId } = initial;
  useEffect(() => {
    let reading = false;
    let behind = false;
    async function read(): Promise<void> {
      behind = true;
      if (reading) return;
      reading = true;
      while (behind) {
        behind = false;
        const answer = await ask((socket) => socket.emitWithAck("watch_match", { watchId }));
        if (!isFailure(answer)) setView(answer);
      }
      reading = false;
    }
    connection().on("match", read);
    const stopReading = onEachConnect(read);
    return () => {
      stopReading();
      connection().off("match", read);
    };
  }, [watchId]);
  return view;
}

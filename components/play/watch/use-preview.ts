import { useEffect, useState } from "react";
import { connection, onEachConnect } from "@/lib/client/connection";
import { isFailure } from "@/lib/protocol/errors";
import type { ServerMessages } from "@/lib/protocol/socket";
import { advanceView, type View } from "@/lib/protocol/view";

/** Keeps a spectator's view live, without counting as a spectator. */
export function usePreview(gameId: string, listed: View | null): View | null {
  const [heard, setHeard] = useState(listed);
  useEffect(() => {
    const socket = connection();
    const hear: ServerMessages["event"] = (event) => {
      if (event.gameId !== gameId) return;
      setHeard((view) =>
        view && event.version === view.version + 1 ? advanceView(view, event) : view,
      );
    };
    socket.on("event", hear);
    const stopWatching = onEachConnect(() =>
      socket.emit(
        "watch",
        { gameId, preview: true },
        (answer) => isFailure(answer) || setHeard(answer.view),
      ),
    );
    return () => {
      stopWatching();
      socket.off("event", hear);
      if (socket.connected) socket.emit("unwatch", { gameId });
    };
  }, [gameId]);
  return (heard?.version ?? 0) >= (listed?.version ?? 0) ? heard : listed;
}

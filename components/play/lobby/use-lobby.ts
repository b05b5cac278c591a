import { useEffect, useState } from "react";
import { connection, onEachConnect } from "@/lib/client/connection";
import { isFailure } from "@/lib/protocol/errors";
import type { LobbyState } from "@/lib/server/features/lobby/schemas";

/** Who is online and waiting, live. Null until the server has said. */
export function useLobby(): LobbyState | null {
  const [lobby, setLobby] = useState<LobbyState | null>(null);
  useEffect(() => {
    const socket = connection();
    const forget = (): void => setLobby(null);
    socket.on("lobby", setLobby).on("disconnect", forget);
    const stopWatching = onEachConnect(() =>
      socket.emit("watch_lobby", {}, (answer) => isFailure(answer) || setLobby(answer)),
    );
    return () => {
      stopWatching();
      socket.off("lobby", setLobby).off("disconnect", forget);
      if (socket.connected) socket.emit("unwatch_lobby", {});
    };
  }, []);
  return lobby;
}

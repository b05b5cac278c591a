import { useEffect, useState } from "react";
import { onceOpened } from "@/lib/client/connection";

/** When the host means to restart the site. The server says it again to each new connection. */
export function useRestart(initial: number | null): number | null {
  const [at, setAt] = useState(initial);
  useEffect(
    () =>
      onceOpened((socket) =>
        socket.on("connect", () => setAt(null)).on("restart", (word) => setAt(word.at)),
      ),
    [],
  );
  return at;
}

import { useEffect, useState } from "react";
import { connection, onEachConnect } from "@/lib/client/connection";
import type { Challenge, Notice, RematchNotice } from "@/lib/server/features/notices/protocol";

export type OpenNotice = Challenge | RematchNotice;

/** The challenges and rematches that wait for this player, oldest first. */
export function useNotices(): readonly OpenNotice[] {
  const [notices, setNotices] = useState<readonly OpenNotice[]>([]);
  useEffect(() => {
    const socket = connection();
    function hear(notice: Notice): void {
      setNotices((known) => {
        const others = known.filter((each) => each.gameId !== notice.gameId);
        return "challenger" in notice || "opponent" in notice ? [...others, notice] : others;
      });
    }
    socket.on("notice", hear);
    const stopWatching = onEachConnect(() => {
      setNotices([]);
      socket.emit("watch_challenges", { rematches: true });
    });
    return () => {
      stopWatching();
      socket.off("notice", hear);
    };
  }, []);
  return notices;
}

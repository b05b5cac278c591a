import { useEffect, useState } from "react";
import type { Challenge, Notice } from "@/lib/protocol/notices";
import { connection, onEachConnect } from "./connection";

/** The challenges that wait for this player's answer, oldest first. */
export function useChallenges(): readonly Challenge[] {
  const [challenges, setChallenges] = useState<readonly Challenge[]>([]);
  useEffect(() => {
    const socket = connection();
    function hear(notice: Notice): void {
      setChallenges((known) => {
        const others = known.filter((each) => each.gameId !== notice.gameId);
        return notice.type === "challenge" ? [...others, notice] : others;
      });
    }
    socket.on("notice", hear);
    const stopWatching = onEachConnect(() => {
      setChallenges([]);
      socket.emit("watch_challenges", {});
    });
    return () => {
      stopWatching();
      socket.off("notice", hear);
    };
  }, []);
  return challenges;
}

import { useEffect, useState } from "react";
import { connection } from "@/lib/client/connection";

/** True from a failure of the tab's socket until it is connected again. */
export function useLinkLost(): boolean {
  const [lost, setLost] = useState(false);
  useEffect(() => {
    const socket = connection();
    const update = (): void => setLost(!socket.connected);
    socket.on("connect", update).on("disconnect", update).on("connect_error", update);
    return () => {
      socket.off("connect", update).off("disconnect", update).off("connect_error", update);
    };
  }, []);
  return lost;
}

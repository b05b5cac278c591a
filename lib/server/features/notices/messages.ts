import { z } from "zod";
import { requireCaller } from "@/lib/server/transport/callers";
import { answerMessages, type SiteSocket } from "@/lib/server/transport/sockets/messages";
import type { Inbox } from "./inbox";

const noticesRequest = z.object({ rematches: z.boolean() }).catch({ rematches: false });

/** Lets a browser hear of challenges and rematches. Those that are pending follow the acknowledgement. */
export function serveNotices(socket: SiteSocket, inbox: Inbox): void {
  let stop: (() => void) | undefined;
  answerMessages(socket, "watch_challenges", async (request) => {
    const { rematches } = noticesRequest.parse(request);
    const { user } = requireCaller(socket.data.caller);
    stop?.();
    stop = inbox.add({
      userId: user.id,
      wants: rematches ? ["challenge", "rematch_offer", "rematch_start"] : ["challenge"],
      hear: (notice) => socket.emit("notice", notice),
    });

    return {};
  });
  socket.on("disconnect", () => stop?.());
}

import { noticesRequest } from "@/lib/protocol/socket";
import { requireCaller } from "../http/route";
import type { Services } from "../site/services";
import { answerMessages, type SiteSocket } from "./connection";

/** Lets a browser hear of challenges and rematches. Those that are pending follow the acknowledgement. */
export function serveNotices(socket: SiteSocket, { inbox, log }: Services): void {
  let stop: (() => void) | undefined;
  answerMessages(socket, "watch_challenges", log, async (request) => {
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

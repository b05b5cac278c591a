import { requireCaller } from "../http/route";
import type { Services } from "../site/services";
import { answerMessages, type SiteSocket } from "./connection";

/** Lets a browser hear of challenges. Those that are pending follow the acknowledgement. */
export function serveNotices(socket: SiteSocket, { inbox, chores, log }: Services): void {
  let stop: (() => void) | undefined;
  answerMessages(socket, "watch_challenges", log, async () => {
    const { user } = requireCaller(socket.data.caller);
    stop?.();
    stop = inbox.add({
      userId: user.id,
      wantsGames: false,
      hear: (notice) => socket.emit("notice", notice),
    });
    chores.inBackground(inbox.refresh());
    return {};
  });
  socket.on("disconnect", () => stop?.());
}

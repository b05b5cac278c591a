import { matchAddress } from "@/lib/protocol/socket";
import { parse, Refused } from "../refused";
import type { Services } from "../site/services";
import { answerMessages, type SiteSocket, type SiteSocketServer } from "./connection";

const ROOM_PREFIX = "match:";

export function announceMatches(io: SiteSocketServer, { matches }: Services): void {
  matches.on("changed", (watchId) => io.local.to(ROOM_PREFIX + watchId).emit("match", { watchId }));
}

/** A socket watches one match at a time, and asks again whenever it hears that it has moved. */
export function serveMatches(socket: SiteSocket, { matches, log }: Services): void {
  answerMessages(socket, "watch_match", log, async (request) => {
    const { watchId } = parse(matchAddress, request);
    for (const room of socket.rooms) if (room.startsWith(ROOM_PREFIX)) void socket.leave(room);
    await socket.join(ROOM_PREFIX + watchId);
    const view = await matches.view(watchId);
    if (!view) throw new Refused("unknown_game", "There is no such game.");
    return view;
  });
}

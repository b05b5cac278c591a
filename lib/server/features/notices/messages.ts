import { z } from "zod";
import type { PlayClock } from "@/lib/server/platform/play-clock";
import { parse } from "@/lib/server/platform/refused";
import { requireCaller } from "@/lib/server/transport/callers";
import { answerMessages, type SiteSocket } from "@/lib/server/transport/sockets/messages";
import type { Inbox } from "./inbox";
import type { Onlookers } from "./onlookers";
import type { OpenSeat } from "./open-seats";
import { tellingChanges } from "./pending";
import { noticesIn } from "./player-notices";

const challengesRequest = z.object({ rematches: z.boolean() }).catch({ rematches: false });
const noticesRequest = z
  .object({
    lookingAt: z
      .string()
      .regex(/^\w{1,40}$/, "must be a game's id")
      .optional(),
  })
  .default({});

/** Whatever is pending follows each acknowledgement. */
export function serveNotices(
  socket: SiteSocket,
  inbox: Inbox,
  onlookers: Onlookers,
  clock: PlayClock,
): void {
  const stops = new Map<string, () => void>();

  /** Each message replaces what the last of its kind began. */
  function keep(name: string, stop: () => void): void {
    stops.get(name)?.();
    stops.delete(name);
    if (socket.connected) stops.set(name, stop);
    else stop();
  }

  answerMessages(socket, "watch_challenges", async (request) => {
    const { rematches } = challengesRequest.parse(request);
    const { user } = requireCaller(socket.data.caller);
    const wants = rematches
      ? (["challenge", "rematch_offer", "rematch_start"] as const)
      : (["challenge"] as const);
    keep(
      "challenges",
      inbox.add({
        userId: user.id,
        tell: tellingChanges(wants, (notice) => socket.emit("notice", notice)),
      }),
    );
    return {};
  });

  answerMessages(socket, "watch_notices", async (request) => {
    const { lookingAt } = parse(noticesRequest, request);
    const { user } = requireCaller(socket.data.caller);
    let told = "";
    function tell(seats: readonly OpenSeat[]): void {
      // Shots in that game are not followed, so its turn would be out of date.
      const notices = noticesIn(seats, clock).filter(
        ({ type, gameId }) => type !== "your_turn" || gameId !== lookingAt,
      );
      const text = JSON.stringify(notices);
      if (text !== told) socket.emit("notices", { notices });
      told = text;
    }
    keep("look", lookingAt ? onlookers.add({ userId: user.id, gameId: lookingAt }) : () => {});
    keep(
      "notices",
      inbox.add({ userId: user.id, tell, followsShotsIn: (gameId) => gameId !== lookingAt }),
    );
    return {};
  });

  socket.on("disconnect", () => {
    for (const stop of stops.values()) stop();
  });
}

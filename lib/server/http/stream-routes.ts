import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { outcomeIn } from "@/lib/rules";
import { ndjson } from "./ndjson";
import { type ApiRoute, openRoute, signedInRoute } from "./route";

export const STREAM_ROUTES: readonly ApiRoute[] = [
  openRoute(
    "GET /games/:id/stream",
    {
      summary: "Follow a game: the view, then each event, until the game is over",
      input: answers.nothing,
      output: z.union([answers.view, answers.event]),
      stream: true,
    },
    (call) =>
      ndjson(call.services, call, async (lines) => {
        const { snapshot, stop } = await call.services.games.watch(call.param, {
          userId: call.caller?.user.id ?? null,
          isCounted: true,
          event(event) {
            lines.send(event);
            if (outcomeIn(event)) lines.close();
          },
        });
        lines.send(snapshot.view);
        if (snapshot.view.outcome) lines.close();
        return stop;
      }),
  ),
  signedInRoute(
    "GET /me/stream",
    {
      summary: "Hear of your challenges and games, starting with those that are pending",
      input: answers.nothing,
      output: answers.notice,
      stream: true,
    },
    (call) =>
      ndjson(call.services, call, async (lines) => {
        // The headers go out with the first line, and there may be no notice for a long time.
        lines.send();
        const wants = ["challenge", "game_start"] as const;
        return call.services.inbox.add({ userId: call.caller.user.id, wants, hear: lines.send });
      }),
  ),
];

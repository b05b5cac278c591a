import * as answers from "@/lib/protocol/answers";
import { queueRequest } from "@/lib/protocol/commands";
import { type ApiRoute, signedInRoute } from "./route";

export const QUEUE_ROUTES: readonly ApiRoute[] = [
  signedInRoute(
    "POST /queue",
    { summary: "Wait for Quick Play", input: queueRequest, output: answers.queueStatus },
    (call) => call.services.queue.join(call.caller.user, { preset: call.input.rules }),
  ),
  signedInRoute(
    "GET /queue",
    {
      summary: "See whether you are paired, and keep your place",
      input: answers.nothing,
      output: answers.queueStatus,
    },
    ({ services, caller }) => services.queue.status(caller.user),
  ),
  signedInRoute(
    "DELETE /queue",
    { summary: "Leave the queue", input: answers.nothing, output: answers.queueStatus },
    async ({ services, caller }) => {
      await services.queue.leave(caller.user.id);
      return services.queue.status(caller.user);
    },
  ),
];

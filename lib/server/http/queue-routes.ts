import { z } from "zod";
import { queueRequest } from "@/lib/protocol/commands";
import { type Route, signedInRoute } from "./route";

export const QUEUE_ROUTES: readonly Route[] = [
  signedInRoute({ method: "POST", path: "/queue", input: queueRequest }, (call) =>
    call.services.queue.join(call.caller.user, { preset: call.input.rules }),
  ),
  signedInRoute({ method: "GET", path: "/queue", input: z.object({}) }, ({ services, caller }) =>
    services.queue.status(caller.user.id),
  ),
  signedInRoute(
    { method: "DELETE", path: "/queue", input: z.object({}) },
    async ({ services, caller }) => {
      await services.queue.leave(caller.user.id);
      return services.queue.status(caller.user.id);
    },
  ),
];

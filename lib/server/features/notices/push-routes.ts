import { ECDH } from "node:crypto";
import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { line } from "@/lib/protocol/text";
import type { Prisma } from "@/lib/server/platform/db/database";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import { ACCOUNT_CHANGES } from "@/lib/server/transport/callers";
import { visitedOrigin } from "@/lib/server/transport/http/origin";
import { newRouter, openRoute, signedInRoute } from "@/lib/server/transport/http/route";
import { chooseLanguage } from "@/lib/words/choose-language";
import type { PushService } from "./push-service";

const MOST_BROWSERS = 10;

function isPublicKey(text: string): boolean {
  try {
    return Buffer.from(text, "base64url").equals(
      ECDH.convertKey(text, "prime256v1", "base64url") as Buffer,
    );
  } catch {
    return false;
  }
}

/** Some browsers pad their keys, and the library that encrypts takes no padding. */
const key = z.string().transform((text) => Buffer.from(text, "base64url").toString("base64url"));
// A browser's whole subscription may be passed on as it is.
const address = z.looseObject({ endpoint: line(1, 2_000) });
const subscription = address.extend({
  keys: z.object({
    p256dh: key.refine(isPublicKey, "must be a P-256 public key in base64url"),
    auth: key.refine(
      (text) => Buffer.from(text, "base64url").length === 16,
      "must be 16 bytes in base64url",
    ),
  }),
});

export function pushRoutes(prisma: Prisma, clock: Clock, service: PushService) {
  const limit = ACCOUNT_CHANGES;
  return newRouter()
    .openapi(
      openRoute("get", "/push/key", {
        summary: "Get the site's VAPID public key",
        output: z.object({ key: z.string() }),
      }),
      (c) => c.json({ key: service.publicKey }, 200),
    )
    .openapi(
      signedInRoute("post", "/me/push", {
        summary: "Have your notices pushed to a browser, until this sign-in ends",
        limit,
        input: subscription,
        output: answers.nothing,
      }),
      async (c) => {
        const { endpoint, keys } = c.req.valid("json");
        if (!service.allows(endpoint))
          throw refused("invalid_request", { why: "push_service" }, { field: "endpoint" });
        const { user, credentialId } = c.var.caller;
        const row = {
          ...keys,
          credentialId,
          userId: user.id,
          siteOrigin: visitedOrigin(c.req.raw.headers),
          language: chooseLanguage(c.req.raw.headers),
          createdAt: new Date(clock()),
        };
        await prisma.$transaction(async (queries) => {
          await lockUsers(queries, [user.id]);
          await queries.pushSubscription.upsert({
            where: { endpoint },
            create: { endpoint, ...row },
            update: row,
          });
          const others = { userId: user.id, endpoint: { not: endpoint } };
          const oldest = await queries.pushSubscription.findMany({
            where: others,
            orderBy: { createdAt: "desc" },
            skip: MOST_BROWSERS - 1,
          });
          await queries.pushSubscription.deleteMany({
            where: { endpoint: { in: oldest.map((each) => each.endpoint) } },
          });
        });
        return c.json({}, 200);
      },
    )
    .openapi(
      signedInRoute("delete", "/me/push", {
        summary: "Stop pushing to a browser",
        limit,
        input: address,
        output: answers.nothing,
      }),
      async (c) => {
        await prisma.pushSubscription.deleteMany({
          where: { endpoint: c.req.valid("json").endpoint, userId: c.var.caller.user.id },
        });
        return c.json({}, 200);
      },
    );
}

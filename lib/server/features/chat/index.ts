import { z } from "zod";
import * as answers from "@/lib/protocol/answers";
import { plainCommand } from "@/lib/protocol/commands";
import type { Needs } from "@/lib/server/games";
import { withoutPlayer } from "@/lib/server/games/user-games";
import { newRouter, openRoute, signedInRoute } from "@/lib/server/transport/http/route";
import { Chat } from "./chat";
import { CHAT_ROOMS, type ChatMessage, whyNotChat } from "./protocol";

const chatQuery = z.object({ room: z.enum(CHAT_ROOMS).optional() });

const chatCommand = plainCommand.extend({
  ...chatQuery.shape,
  text: z.string().superRefine((text, context) => {
    const params = whyNotChat(text);
    if (params) context.addIssue({ code: "custom", params });
  }),
});

const output: z.ZodType<{ messages: readonly ChatMessage[] }> = z.object({
  messages: z.array(
    answers.identity.extend({
      room: z.enum(CHAT_ROOMS),
      number: z.int(),
      text: z.string(),
      sentAt: answers.time,
    }),
  ),
});

export function startChat(
  needs: Needs<
    "prisma" | "clock" | "referee" | "audience" | "limits" | "pubsub" | "gameHooks" | "userHooks"
  >,
) {
  const { prisma, clock, referee, audience, limits, pubsub, gameHooks, userHooks } = needs;
  const chat = new Chat(prisma, clock, referee, audience, limits, pubsub);

  gameHooks.add({
    appliesTo: () => true,
    async gamesNaming(queries, userId) {
      const rows = await queries.chatMessage.groupBy({ by: ["gameId"], where: { userId } });
      return rows.map((row) => row.gameId);
    },
  });

  userHooks.push({
    async export(userId) {
      const select = { gameId: true, room: true, text: true, sentAt: true };
      return { messages: await prisma.chatMessage.findMany({ where: { userId }, select }) };
    },
    // Emptied and not deleted, so that each room's numbers stay in sequence.
    erase: (queries, userId) =>
      queries.chatMessage.updateMany({ where: { userId }, data: { text: "" } }),
    merge: (queries, guestId, heirId) =>
      queries.chatMessage.updateMany({
        where: { userId: guestId, game: withoutPlayer(heirId) },
        data: { userId: heirId },
      }),
  });

  const routes = newRouter()
    .openapi(
      openRoute("get", "/games/{id}/chat", {
        summary: "Read your chat room",
        input: chatQuery,
        output,
      }),
      async (c) => {
        const { room } = c.req.valid("query");
        return c.json(
          { messages: await chat.read(c.req.param("id"), c.var.caller?.user ?? null, room) },
          200,
        );
      },
    )
    .openapi(
      signedInRoute("post", "/games/{id}/chat", {
        summary: "Write in your chat room",
        input: chatCommand,
        output,
      }),
      async (c) =>
        c.json(
          { messages: await chat.post(c.req.param("id"), c.var.caller.user, c.req.valid("json")) },
          200,
        ),
    );

  return { routes };
}

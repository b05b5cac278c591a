import { z } from "zod";
import { plainCommand } from "@/lib/protocol/commands";
import { CHAT_LEVELS, stricterOf } from "@/lib/protocol/preferences";
import type { Needs } from "@/lib/server/games";
import { withoutPlayer } from "@/lib/server/games/user-games";
import { inSteps } from "@/lib/server/platform/db/in-steps";
import type { Rate } from "@/lib/server/platform/limits";
import { ACCOUNT_CHANGES } from "@/lib/server/transport/callers";
import { newRouter, openRoute, signedInRoute } from "@/lib/server/transport/http/route";
import { english } from "@/lib/words/english";
import { Chat, MESSAGES_SHOWN } from "./chat";
import { childsLevelOf } from "./filters";
import { CHAT_PHRASES, CHAT_ROOMS, whyNotChat } from "./protocol";
import { chatLog } from "./schemas";

/** The longest message, in the widest characters. */
const MESSAGE_BYTES = 2_500;
export const CHAT_FROM_ADDRESS: Rate = { of: "chat_from_address", most: 600, seconds: 60 };

const chatQuery = z.object({ room: z.enum(CHAT_ROOMS).optional() });

const chatCommand = plainCommand
  .extend({
    ...chatQuery.shape,
    text: z.string().optional(),
    phrase: z.enum(CHAT_PHRASES).optional().describe("A ready-made phrase, in place of text"),
  })
  .transform(({ text = "", ...command }) => ({
    ...command,
    text: command.phrase ? english(`chat.phrase.${command.phrase}`) : text,
  }))
  .superRefine(({ text }, context) => {
    const params = whyNotChat(text);
    if (params) context.addIssue({ code: "custom", path: ["text"], params });
  });

const level = z.enum(CHAT_LEVELS);
const levels = z.object({
  own: level,
  site: level,
  group: level.describe("Only a sheltered player is bound by it everywhere"),
});

export function startChat(
  needs: Needs<
    | "settings"
    | "prisma"
    | "clock"
    | "referee"
    | "broadcaster"
    | "limits"
    | "pubsub"
    | "gameHooks"
    | "userHooks"
  >,
) {
  const { prisma, clock, referee, broadcaster, limits, pubsub, gameHooks, userHooks } = needs;
  const site = needs.settings.chat;
  const chat = new Chat(prisma, clock, referee, broadcaster, limits, site, pubsub);

  async function levelsOf(id: string | undefined): Promise<z.output<typeof levels>> {
    const user = id
      ? await prisma.user.findUnique({ where: { id }, select: { chat: true, kind: true } })
      : null;
    const group = id && user?.kind === "sheltered" ? await childsLevelOf(prisma, id) : "on";
    return { own: stricterOf(group, user?.chat ?? null), site, group };
  }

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
      const messages = await prisma.chatMessage.findMany({ where: { userId }, select });
      const consents = await prisma.textConsent.findMany({
        where: { userId },
        select: { opponent: { select: { name: true } } },
      });
      const textAllowedWith = consents.map(({ opponent }) => opponent.name);
      return { messages, chat: (await levelsOf(userId)).own, textAllowedWith };
    },
    async erase(queries, userId) {
      // Emptied and not deleted, so that each room's numbers stay in sequence.
      const data = { text: "", phrase: null, commandId: null };
      await inSteps((limit) =>
        queries.chatMessage.updateMany({ where: { userId, text: { not: "" } }, data, limit }),
      );
      await queries.textConsent.deleteMany({ where: { OR: [{ userId }, { opponentId: userId }] } });
    },
    merge: (queries, guestId, heirId) =>
      queries.chatMessage.updateMany({
        where: { userId: guestId, game: withoutPlayer(heirId) },
        data: { userId: heirId },
      }),
  });

  const routes = newRouter()
    .openapi(
      openRoute("get", "/games/{id}/chat", {
        summary: `Read the last ${MESSAGES_SHOWN} messages of your chat room`,
        input: chatQuery,
        output: chatLog,
      }),
      async (c) => {
        const { room } = c.req.valid("query");
        return c.json(await chat.read(c.req.param("id"), c.var.caller?.user ?? null, room), 200);
      },
    )
    .openapi(
      signedInRoute("post", "/games/{id}/chat", {
        summary: "Write in your chat room",
        input: chatCommand,
        stores: MESSAGE_BYTES,
        output: chatLog,
      }),
      async (c) => {
        await limits.spend(CHAT_FROM_ADDRESS, c.var.address);
        return c.json(
          await chat.post(c.req.param("id"), c.var.caller.user, c.req.valid("json")),
          200,
        );
      },
    )
    .openapi(
      signedInRoute("post", "/games/{id}/chat/consent", {
        summary: "As a guest in Quick play, allow typed messages with this opponent",
        limit: ACCOUNT_CHANGES,
        output: chatLog,
      }),
      async (c) => c.json(await chat.allowText(c.req.param("id"), c.var.caller.user), 200),
    )
    .openapi(
      signedInRoute("get", "/me/chat", {
        summary: "See how much chat you and the site allow",
        output: levels,
      }),
      async (c) => c.json(await levelsOf(c.var.caller.user.id), 200),
    )
    .openapi(
      signedInRoute("post", "/me/chat", {
        summary: "Turn your chat on or off, or limit it to the ready-made phrases",
        input: z.object({ level }),
        limit: ACCOUNT_CHANGES,
        output: levels,
      }),
      async (c) => {
        const { id } = c.var.caller.user;
        const data = { chat: c.req.valid("json").level };
        await c.var.once(() => prisma.user.updateMany({ where: { id }, data }));
        return c.json(await levelsOf(id), 200);
      },
    );

  return { routes, levelsOf, readForEvidence: chat.readForEvidence.bind(chat) };
}

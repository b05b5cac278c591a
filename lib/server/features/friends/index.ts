import { z } from "zod";
import { plainCommand } from "@/lib/protocol/commands";
import { line } from "@/lib/protocol/text";
import type { Needs } from "@/lib/server/games";
import { refused } from "@/lib/server/platform/refused";
import type { User } from "@/lib/server/platform/users";
import { findByHandle } from "@/lib/server/platform/users";
import { GROUP_CHANGES, GROUP_READS, refuseSheltered } from "@/lib/server/transport/callers";
import { newRouter, signedInRoute } from "@/lib/server/transport/http/route";
import { noteAcquaintances } from "./acquaintances";
import { eraseFriends, Friends, partAcrossShelter, passOnFriends } from "./friends";
import { readPeople } from "./people";
import type { People } from "./schemas";
import { friendship, people } from "./schemas";

const friendRequest = plainCommand
  .extend({
    user: line(1, 40).optional().describe("A handle"),
    code: line(1, 200).optional().describe("Or the code in their personal link"),
  })
  .refine(
    ({ user, code }) => (user === undefined) !== (code === undefined),
    'must have either "user" or "code"',
  );

/** A player's people, and friendships among them. What follows from these is said in platform/contact.ts. */
export function startFriends(
  needs: Needs<"prisma" | "clock" | "limits" | "online" | "gameHooks" | "userHooks">,
) {
  const { prisma, limits, userHooks } = needs;
  const friends = new Friends(needs);
  const peopleOf = (userId: string): Promise<People> => readPeople(needs, userId);
  noteAcquaintances(needs);

  userHooks.push({
    async export(userId) {
      const select = { accepted: true, since: true, friend: { select: { name: true } } };
      const rows = await prisma.friend.findMany({ where: { userId }, select });
      return { friends: rows.map(({ friend, ...row }) => ({ ...friend, ...row })) };
    },
    erase: eraseFriends,
    hasMoreToBring: async (userId) => (await prisma.friend.count({ where: { userId } })) > 0,
    merge: passOnFriends,
  });

  async function named(
    asker: User,
    { user, code = "" }: z.output<typeof friendRequest>,
    address: string,
  ): Promise<User> {
    if (user) return friends.askable(asker, user);
    const owner = await limits.guess(address, () => friends.ownerOfLink(code, asker));
    if (!owner) throw refused("unknown_code", { why: "link" }, { field: "code" });
    return owner;
  }

  const limit = GROUP_CHANGES;
  const routes = newRouter()
    .openapi(
      signedInRoute("get", "/me/friends", {
        summary: "List your people",
        limit: GROUP_READS,
        output: people,
      }),
      async (c) => c.json(await peopleOf(c.var.caller.user.id), 200),
    )
    .openapi(
      signedInRoute("post", "/me/friends", {
        summary: "Ask someone to be your friend, or accept",
        input: friendRequest,
        limit,
        output: people,
      }),
      async (c) => {
        const { user } = c.var.caller;
        await c.var.once(async () =>
          friends.befriend(user, await named(user, c.req.valid("json"), c.var.address)),
        );
        return c.json(await peopleOf(user.id), 200);
      },
    )
    .openapi(
      signedInRoute("get", "/me/friends/{handle}", {
        summary: "See whether someone is your friend",
        limit: GROUP_READS,
        output: friendship,
      }),
      async (c) => {
        const { user } = c.var.caller;
        // An opponent may be deleted just as their result is shown.
        const other = await findByHandle(prisma, c.req.param("handle"));
        return c.json(
          { friendship: other ? await friends.friendship(user.id, other.id) : ("none" as const) },
          200,
        );
      },
    )
    .openapi(
      signedInRoute("delete", "/me/friends/{handle}", {
        summary: "Decline or take back a request, or remove someone from your people",
        limit,
        output: people,
      }),
      async (c) => {
        const { user } = c.var.caller;
        await c.var.once(() => friends.remove(user, c.req.param("handle")));
        return c.json(await peopleOf(user.id), 200);
      },
    )
    .openapi(
      signedInRoute("post", "/me/friend-link", {
        summary: "Get the code of your personal link, /friends/CODE",
        input: z.object({ replace: z.boolean().default(false) }),
        limit,
        output: z.object({ code: z.string() }),
      }),
      async (c) => {
        refuseSheltered(c.var.caller.user);
        return c.json(
          { code: await friends.linkCodeOf(c.var.caller.user, c.req.valid("json").replace) },
          200,
        );
      },
    );

  return {
    routes,
    peopleOf,
    partAcrossShelter: (userIds: readonly string[]): Promise<void> =>
      partAcrossShelter(prisma, userIds),
    friendship: friends.friendship.bind(friends),
    ownerOfLink: friends.ownerOfLink.bind(friends),
  };
}

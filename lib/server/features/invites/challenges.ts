import type { ConnectedUsers } from "@/lib/server/platform/connected-users";
import { isFindable, mayReach } from "@/lib/server/platform/contact";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import { sql } from "@/lib/server/platform/db/database";
import { refused } from "@/lib/server/platform/refused";
import { handleKeyOf, type User } from "@/lib/server/platform/users";

const MOST_FROM_ONE_PLAYER = 3;
const MOST_TO_ONE_PLAYER = 100;

/**
 * The player whom a challenge names, among those whom the challenger can reach. A handle comes first.
 * Guests' display names can repeat, and then a bot that is online wins, or else the newest guest.
 */
export async function findChallenged(
  prisma: Prisma,
  online: ConnectedUsers,
  challenger: User,
  name: string,
): Promise<User> {
  const onlineBotIds = (await online.bots()).flatMap((bot) => (bot.name === name ? bot.id : []));
  const [user] = await prisma.$queryRaw<User[]>`
    SELECT id, kind::text, name, handle, flag FROM "User" AS found
    WHERE ("handleKey" = ${handleKeyOf(name)} OR name = ${name}) AND ${isFindable(sql`found`, challenger.id)}
    ORDER BY "handleKey" = ${handleKeyOf(name)} DESC, id = ANY (${onlineBotIds}::text[]) DESC, "createdAt" DESC
    LIMIT 1`;
  if (!user) throw refused("unknown_user", { why: "by_name", name });
  if (user.id === challenger.id) throw refused("cannot_challenge", { why: "yourself" });
  if (user.kind === "computer") {
    throw refused("cannot_challenge", { why: "computer", example: '{"computer": LEVEL}' });
  }
  // The other way round, the challenge is made and never shown, so that nobody learns of a block.
  if (!(await mayReach(prisma, user.id, challenger.id)))
    throw refused("cannot_challenge", { why: "barred", name: user.name });
  return user;
}

/** Call while the challenged player is locked. */
export async function checkChallengeQuota(
  queries: Queries,
  challenger: User,
  invited: User,
): Promise<void> {
  const open = {
    phase: "waiting",
    OR: [{ invitedId: invited.id }, { askedIds: { has: invited.id } }],
  };
  const own = { ...open, seats: { some: { userId: challenger.id } } };
  const { name } = invited;
  if ((await queries.game.count({ where: own })) >= MOST_FROM_ONE_PLAYER) {
    throw refused("limit_reached", { why: "challenges_sent", name });
  }
  if ((await queries.game.count({ where: open })) >= MOST_TO_ONE_PLAYER) {
    throw refused("limit_reached", { why: "challenges_received", name, most: MOST_TO_ONE_PLAYER });
  }
}

import { handleKeyOf, USER_FIELDS, type User } from "../auth/user";
import type { Prisma } from "../db/database";
import type { Online } from "../lobby/online";
import { Refused } from "../refused";
import { looksLikeId } from "../site/ids";

const MOST_OPEN_CHALLENGES = 3;

/**
 * The player whom a challenge names. A handle comes first. Guests' display names can repeat, and
 * then a bot that is online wins, or else the newest guest.
 */
export async function findChallenged(
  prisma: Prisma,
  online: Online,
  challenger: User,
  name: string,
): Promise<User> {
  const select = USER_FIELDS;
  const handleKey = handleKeyOf(name);
  const user =
    (looksLikeId(handleKey)
      ? await prisma.user.findUnique({ where: { handleKey }, select })
      : null) ??
    online.bots().findLast((bot) => bot.name === name) ??
    (await prisma.user.findFirst({ where: { name }, orderBy: { createdAt: "desc" }, select }));
  if (!user || user.kind === "deleted")
    throw new Refused("unknown_user", `Nobody is named ${name}.`);
  if (user.id === challenger.id)
    throw new Refused("cannot_challenge", "You cannot challenge yourself.");
  if (user.kind === "computer") {
    throw new Refused("cannot_challenge", 'To play the computer, send {"computer": LEVEL}.');
  }
  const open = { phase: "waiting", invitedId: user.id, seats: { some: { userId: challenger.id } } };
  if ((await prisma.game.count({ where: open })) >= MOST_OPEN_CHALLENGES) {
    throw new Refused(
      "limit_reached",
      `${user.name} has not yet answered your earlier challenges.`,
    );
  }
  return user;
}

import { isolated } from "@/lib/protocol/visible-text";
import { handleKeyOf, USER_FIELDS, type User } from "../auth/user";
import type { Prisma, Queries } from "../db/database";
import type { Online } from "../lobby/online";
import { Refused } from "../refused";
import { looksLikeId } from "../site/ids";

const MOST_FROM_ONE_PLAYER = 3;
const MOST_TO_ONE_PLAYER = 100;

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
  return user;
}

/** Call while the challenged player is held. */
export async function insistOnRoomForChallenge(
  queries: Queries,
  challenger: User,
  invited: User,
): Promise<void> {
  const open = { phase: "waiting", invitedId: invited.id };
  const own = { ...open, seats: { some: { userId: challenger.id } } };
  const name = isolated(invited.name);
  if ((await queries.game.count({ where: own })) >= MOST_FROM_ONE_PLAYER) {
    throw new Refused("limit_reached", `${name} has not yet answered your earlier challenges.`);
  }
  if ((await queries.game.count({ where: open })) >= MOST_TO_ONE_PLAYER) {
    throw new Refused(
      "limit_reached",
      `${name} has ${MOST_TO_ONE_PLAYER} challenges to answer already.`,
    );
  }
}

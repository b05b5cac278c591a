import { isBot } from "@/lib/protocol/players";
import type { Extra } from "@/lib/rules";
import { EXTRAS } from "@/lib/rules";
import type { Queries } from "./db/database";
import { refused } from "./refused";
import type { User } from "./users";

// A bot is dealt only games that it has said it can play. Until it says, those are the ones with no extras.

/** What a caller can play. What a bot says is remembered, and anyone else must say it each time. */
export async function playsOf(
  queries: Queries,
  user: User,
  said?: readonly Extra[],
): Promise<readonly Extra[]> {
  if (!isBot(user)) return said ?? [];
  const where = { id: user.id };
  const { plays } = await queries.user.findUniqueOrThrow({ where, select: { plays: true } });
  if (!said) return EXTRAS.filter((extra) => plays.includes(extra));
  if (`${said}` !== `${plays}`)
    await queries.user.updateMany({ where, data: { plays: [...said] } });
  return said;
}

export async function requireCanPlay(
  queries: Queries,
  user: User,
  needed: readonly Extra[],
): Promise<void> {
  if (!isBot(user) || needed.length === 0) return;
  const plays = await playsOf(queries, user);
  const [extra] = needed.filter((each) => !plays.includes(each));
  if (extra) throw refused("cannot_play", { why: extra, name: user.name });
}

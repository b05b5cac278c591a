import { identityOf } from "@/lib/protocol/players";
import type { Prisma, Queries } from "@/lib/server/platform/db/database";
import { looksLikeId, newRowId } from "@/lib/server/platform/ids";
import { lockUsers } from "@/lib/server/platform/lock-users";
import type { Clock } from "@/lib/server/platform/play-clock";
import { refused } from "@/lib/server/platform/refused";
import {
  handleKeyOf,
  refuseTakenName,
  requireNameUnheld,
  USER_FIELDS,
  type User,
  userRow,
} from "@/lib/server/platform/users";
import type { Credentials } from "@/lib/server/transport/credentials";
import type { OwnBot } from "./schemas";

const MOST_BOTS = 10;
const MOST_TOKENS = 10;

/** The bot accounts that a person owns, and their tokens. */
export class Bots {
  constructor(
    private readonly prisma: Prisma,
    private readonly clock: Clock,
    private readonly credentials: Credentials,
  ) {}

  async list(ownerId: string): Promise<OwnBot[]> {
    const bots = await this.prisma.user.findMany({
      where: { ownerId, kind: "bot" },
      orderBy: { createdAt: "asc" },
      select: { ...USER_FIELDS, credentials: { orderBy: { createdAt: "asc" } } },
    });
    return bots.map((bot) => ({
      ...identityOf(bot),
      tokens: bot.credentials.map(({ id, label, createdAt }) => ({
        id,
        label: label ?? "",
        createdAt: createdAt.getTime(),
      })),
    }));
  }

  async create(ownerId: string, name: string): Promise<{ user: User; token: string }> {
    const user: User = { id: newRowId(), kind: "bot", name, handle: name, flag: null };
    return this.prisma.$transaction(async (queries) => {
      await lockUsers(queries, [ownerId]);
      if ((await queries.user.count({ where: { ownerId } })) >= MOST_BOTS) {
        throw refused("limit_reached", { why: "bots", most: MOST_BOTS });
      }
      await refuseIfBanned(queries, { ownerId });
      await requireNameUnheld(queries, name);
      const data = { ...userRow(user, this.clock), ownerId };
      await refuseTakenName(() => queries.user.create({ data }));
      return { user, token: await this.credentials.issueToken(user.id, "First token", queries) };
    });
  }

  async owned(ownerId: string, name: string): Promise<User> {
    const where = { ownerId, handleKey: handleKeyOf(name) };
    const bot =
      looksLikeId(name) && (await this.prisma.user.findUnique({ where, select: USER_FIELDS }));
    if (!bot) throw refused("unknown_user", { why: "not_your_bot" });
    await refuseIfBanned(this.prisma, { id: bot.id });
    return bot;
  }

  issueToken(bot: User, label: string): Promise<string> {
    return this.prisma.$transaction(async (queries) => {
      await lockUsers(queries, [bot.id]);
      if ((await queries.credential.count({ where: { userId: bot.id } })) >= MOST_TOKENS) {
        throw refused("limit_reached", { why: "tokens", most: MOST_TOKENS });
      }
      return this.credentials.issueToken(bot.id, label, queries);
    });
  }

  async revokeToken(ownerId: string, id: string): Promise<void> {
    const where = { id, user: { ownerId } };
    if (!looksLikeId(id) || (await this.prisma.credential.count({ where })) === 0) {
      throw refused("unknown_token", {});
    }
    await this.credentials.revoke(id);
  }
}

/** A banned bot can be neither deleted nor replaced by its owner. */
async function refuseIfBanned(
  queries: Queries,
  bots: { id: string } | { ownerId: string },
): Promise<void> {
  const banned = await queries.user.findFirst({ where: { ...bots, banReason: { not: null } } });
  if (banned) throw refused("bot_banned", { name: banned.name, reason: `${banned.banReason}` });
}

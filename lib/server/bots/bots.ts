import type { OwnBot } from "@/lib/protocol/notices";
import { refuseTakenName } from "../auth/accounts";
import type { Credentials } from "../auth/credentials";
import { holdUsers } from "../auth/hold-users";
import { handleKeyOf, identityOf, USER_FIELDS, type User, userRow } from "../auth/user";
import type { Prisma } from "../db/database";
import { Refused } from "../refused";
import { looksLikeId, newRowId } from "../site/ids";
import type { Clock } from "../site/play-clock";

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
      where: { ownerId },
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
    const user: User = { id: newRowId(), kind: "bot", name, handle: name };
    return this.prisma.$transaction(async (queries) => {
      await holdUsers(queries, [ownerId]);
      if ((await queries.user.count({ where: { ownerId } })) >= MOST_BOTS) {
        throw new Refused("limit_reached", `An account can have ${MOST_BOTS} bots at most.`);
      }
      const data = { ...userRow(user, this.clock), ownerId };
      await refuseTakenName(() => queries.user.create({ data }));
      return { user, token: await this.credentials.issueToken(user.id, "First token", queries) };
    });
  }

  async owned(ownerId: string, name: string): Promise<User> {
    const where = { ownerId, handleKey: handleKeyOf(name) };
    const bot =
      looksLikeId(name) && (await this.prisma.user.findUnique({ where, select: USER_FIELDS }));
    if (!bot) throw new Refused("unknown_user", "You have no bot of that name.");
    return bot;
  }

  issueToken(bot: User, label: string): Promise<string> {
    return this.prisma.$transaction(async (queries) => {
      await holdUsers(queries, [bot.id]);
      if ((await queries.credential.count({ where: { userId: bot.id } })) >= MOST_TOKENS) {
        throw new Refused(
          "limit_reached",
          `A bot can have ${MOST_TOKENS} tokens, so revoke one first.`,
        );
      }
      return this.credentials.issueToken(bot.id, label, queries);
    });
  }

  async revokeToken(ownerId: string, id: string): Promise<void> {
    const where = { id, user: { ownerId } };
    if (!looksLikeId(id) || (await this.prisma.credential.count({ where })) === 0) {
      throw new Refused("unknown_token", "None of your bots has that token.");
    }
    await this.credentials.revoke(id);
  }
}

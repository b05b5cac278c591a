import { type Identity, identityOf } from "@/lib/protocol/players";
import type { Needs } from "@/lib/server/games";
import { namedAsKnownTo, requireOtherPlayer } from "@/lib/server/platform/contact";
import type { Queries } from "@/lib/server/platform/db/database";
import { lockUsers } from "@/lib/server/platform/lock-users";
import { refused } from "@/lib/server/platform/refused";
import { USER_FIELDS, type User } from "@/lib/server/platform/users";

const MOST_BLOCKS = 1_000;

/** Who has blocked whom. What a block stops is said in platform/contact.ts. */
export class Blocks {
  constructor(
    private readonly needs: Needs<"prisma" | "clock" | "games">,
    private readonly refreshNotices: (userId: string) => void,
  ) {}

  /** The newest first. */
  async list(blockerId: string): Promise<Identity[]> {
    const rows = await this.needs.prisma.block.findMany({
      where: { blockerId },
      orderBy: [{ createdAt: "desc" }, { blockedId: "asc" }],
      select: { blocked: { select: USER_FIELDS } },
    });
    const blocked = rows.map((row) => row.blocked);
    return (await namedAsKnownTo(this.needs.prisma, blockerId, blocked)).map(identityOf);
  }

  async add(blocker: User, handle: string): Promise<void> {
    const { prisma, clock, games } = this.needs;
    const { id: blockedId } = await requireOtherPlayer(prisma, handle, blocker);
    const blockerId = blocker.id;
    await prisma.$transaction(async (queries) => {
      await lockUsers(queries, [blockerId, blockedId]);
      if (
        (await queries.block.count({ where: { blockerId, blockedId: { not: blockedId } } })) >=
        MOST_BLOCKS
      ) {
        throw refused("limit_reached", { why: "blocks", most: MOST_BLOCKS });
      }
      await queries.block.createMany({
        data: { blockerId, blockedId, createdAt: new Date(clock()) },
        skipDuplicates: true,
      });
    });
    await games.closeRematchOffers(blockerId, ["offering"], blockedId);
    this.refreshNotices(blockerId);
  }

  async remove(blocker: User, handle: string): Promise<void> {
    const { prisma } = this.needs;
    const { id: blockedId } = await requireOtherPlayer(prisma, handle, blocker);
    await prisma.block.deleteMany({ where: { blockerId: blocker.id, blockedId } });
    this.refreshNotices(blocker.id);
  }
}

/** Both ways, so that signing in is no way out of a block. */
export async function passOnBlocks(
  queries: Queries,
  guestId: string,
  heirId: string,
): Promise<void> {
  const heirFor = (id: string): string => (id === guestId ? heirId : id);
  const rows = await queries.block.findMany({ where: involving(guestId) });
  const data = rows
    .map((row) => ({
      ...row,
      blockerId: heirFor(row.blockerId),
      blockedId: heirFor(row.blockedId),
    }))
    .filter((row) => row.blockerId !== row.blockedId);
  // In this order, since a bot's erasure may stop in between.
  await queries.block.createMany({ data, skipDuplicates: true });
  await queries.block.deleteMany({ where: involving(guestId) });
}

/** A block on a bot passes to its owner, who could otherwise make the bot again. */
export async function eraseBlocks(queries: Queries, userId: string): Promise<void> {
  const { ownerId } = await queries.user.findUniqueOrThrow({
    where: { id: userId },
    select: { ownerId: true },
  });
  await queries.block.deleteMany({ where: ownerId ? { blockerId: userId } : involving(userId) });
  if (ownerId) await passOnBlocks(queries, userId, ownerId);
}

function involving(userId: string): { OR: [{ blockerId: string }, { blockedId: string }] } {
  return { OR: [{ blockerId: userId }, { blockedId: userId }] };
}

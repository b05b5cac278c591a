import type { AdminAction } from "@/lib/protocol/admin-actions";
import { identityOf } from "@/lib/protocol/players";
import type { Page } from "@/lib/protocol/site";
import type { Prisma } from "@/lib/server/platform/db/database";
import { readPage } from "@/lib/server/platform/db/listing";
import { USER_FIELDS } from "@/lib/server/platform/users";
import type { RecordedAction } from "./schemas";

export function recordedActions(prisma: Prisma, page: number): Promise<Page<RecordedAction>> {
  return readPage(page, async (rows) => {
    const actions = await prisma.adminAction.findMany({
      ...rows,
      orderBy: [{ doneAt: "desc" }, { id: "asc" }],
      include: { admin: { select: USER_FIELDS } },
    });
    return actions.map(({ id, admin, action, target, detail, doneAt }) => ({
      id,
      admin: identityOf(admin),
      action: action as AdminAction["action"],
      target,
      detail,
      doneAt: doneAt.getTime(),
    }));
  });
}

import type { AdminAction } from "@/lib/protocol/admin-actions";
import type { Queries } from "./db/database";
import { newRowId } from "./ids";
import type { User } from "./users";

export interface Measure extends AdminAction {
  /** The player whose name or words it holds, and with whom they are erased. */
  readonly subjectId?: string;
}

/** Part of the transaction that does the thing, so that the record has no gaps. */
export async function recordAdminAction(
  queries: Queries,
  admin: User,
  now: number,
  action: Measure,
): Promise<void> {
  await queries.adminAction.createMany({
    data: { id: newRowId(), adminId: admin.id, doneAt: new Date(now), ...action },
  });
}

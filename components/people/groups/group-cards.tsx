import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { LinkCard } from "@/components/play/lobby/link-card";
import { groupPath } from "@/lib/server/features/groups/protocol";
import type { OwnGroups } from "@/lib/server/features/groups/schemas";
import { labels } from "@/lib/words/formats";
export function GroupCards({ groups }: Pick<OwnGroups, "groups">): ReactNode {
  const t = useTranslator();
  return groups.map(({ id, name, members, waiting }) => (
    <LinkCard
      key={id}
      href={groupPath({ id })}
      title={name}
      action={t("notice.view")}
      lead={labels(
        t("group.members", { count: members }),
        waiting > 0 && t("group.waitingCount", { count: waiting }),
      )}
    />
  ));
}

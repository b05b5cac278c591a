import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Pager } from "@/components/ui/pager";
import { nameTag } from "@/components/ui/player-name";
import { TimeOfDay } from "@/components/ui/time-of-day";
import type { Page } from "@/lib/protocol/site";
import { isolated } from "@/lib/protocol/visible-text";
import type { RecordedAction } from "@/lib/server/features/moderation/schemas";

export function ActionRecord({ actions }: { actions: Page<RecordedAction> }): ReactNode {
  const t = useTranslator();
  if (actions.items.length === 0) return <p className="text-soft">{t("admin.noActions")}</p>;
  return (
    <div>
      <ul className="card divide-y divide-line">
        {actions.items.map(({ id, admin, action, target, detail, doneAt }) => (
          <li
            key={id}
            className="flex flex-wrap items-baseline justify-between gap-x-3 px-4 py-2.5"
          >
            <p className="min-w-0 wrap-anywhere">
              {t.rich(`admin.did.${action}`, {
                player: nameTag(admin),
                target: target ? isolated(target) : t("admin.erased"),
                detail: detail ? isolated(detail) : t("admin.erased"),
              })}
            </p>
            <TimeOfDay time={doneAt} />
          </li>
        ))}
      </ul>
      <Pager page={actions} query={{ tab: "record" }} />
    </div>
  );
}

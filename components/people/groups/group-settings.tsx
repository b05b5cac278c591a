"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { Choice } from "@/components/ui/choice";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { SendDialog } from "@/components/ui/send-controls";
import { api, submitTo } from "@/lib/client/api";
import { isSheltered } from "@/lib/protocol/players";
import { CHAT_LEVELS } from "@/lib/protocol/preferences";
import { GROUP_NAME_LENGTH, groupPath } from "@/lib/server/features/groups/protocol";
import type { GroupView } from "@/lib/server/features/groups/schemas";
export function GroupSettings({ group }: { group: GroupView }): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  const [chat, setChat] = useState(group.chat);
  const route = api.groups[":id"];
  const param = { id: group.id };
  const children = [...group.members, ...group.removed].filter(isSheltered);
  const hasChildren = children.length > 0;

  async function deleteGroup({
    withChildren,
  }: Record<string, string>): Promise<{ json(): Promise<object> }> {
    for (const { handle } of withChildren ? children : []) {
      const reply = await route.members[":handle"].player.$delete({ param: { ...param, handle } });
      if (!reply.ok) return reply;
    }
    return route.$delete({ param });
  }

  return (
    <section aria-label={t("group.tab.settings")} className="card flex flex-col gap-3 p-4">
      <Form
        submitLabel={t("group.save")}
        success={t("group.saved")}
        onSubmit={({ name }) =>
          submitTo(route.settings.$post({ param, json: { name, chat } }), () => router.refresh())
        }
      >
        {(problem) => (
          <>
            <Field
              name="name"
              label={t("group.name")}
              defaultValue={group.name}
              maxLength={GROUP_NAME_LENGTH}
              autoComplete="off"
              dir="auto"
              problem={problem}
            />
            <Choice
              legend={t("settings.chat")}
              options={CHAT_LEVELS.map((value) => ({
                value,
                label: t(`settings.chatLevel.${value}`),
              }))}
              value={chat}
              onChange={setChat}
            />
          </>
        )}
      </Form>
      <div className="flex flex-wrap gap-2 border-t border-line pt-4">
        {hasChildren && (
          <ButtonLink size="small" href={`${groupPath(group)}/cards?for=all`}>
            {t("group.allNewCards")}
          </ButtonLink>
        )}
        <SendDialog
          label={t("group.newSeason")}
          title={t("group.newSeason")}
          leavesFor={groupPath(group)}
          send={() => route.season.$post({ param })}
        >
          {() => <p className="text-soft">{t("group.newSeasonEffect")}</p>}
        </SendDialog>
        <SendDialog
          label={t("group.delete")}
          title={t("group.delete")}
          isGrave
          leavesFor="/groups"
          send={deleteGroup}
        >
          {() => (
            <>
              <p className="text-soft">{t("group.deleteEffect")}</p>
              {hasChildren && (
                <>
                  <label className="flex items-center gap-3 font-semibold">
                    <input type="checkbox" name="withChildren" className="size-6 shrink-0" />
                    {t("group.deleteWithChildren")}
                  </label>
                  <p className="text-soft">{t("group.deleteChildren")}</p>
                </>
              )}
            </>
          )}
        </SendDialog>
      </div>
    </section>
  );
}

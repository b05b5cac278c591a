"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { api, sendOnce } from "@/lib/client/api";
import type { Problem } from "@/lib/protocol/errors";
import { isFailure } from "@/lib/protocol/errors";
import { GROUP_NAME_LENGTH, groupPath } from "@/lib/server/features/groups/protocol";
export function NewGroup(): ReactNode {
  const t = useTranslator();
  const router = useRouter();

  async function create({ name = "" }: Record<string, string>): Promise<Problem | null> {
    const json = { name, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    const answer = await sendOnce(json, (commandId) =>
      api.groups.$post({ json: { ...json, commandId } }),
    );
    if (isFailure(answer)) return answer.error;
    router.push(`${groupPath(answer)}?tab=members`);
    return null;
  }

  return (
    <Form submitLabel={t("group.create")} onSubmit={create}>
      {(problem) => (
        <Field
          name="name"
          label={t("group.name")}
          maxLength={GROUP_NAME_LENGTH}
          autoComplete="off"
          dir="auto"
          problem={problem}
        />
      )}
    </Form>
  );
}

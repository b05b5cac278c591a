"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { DialogButton } from "@/components/ui/dialog-button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { api, sendOnce } from "@/lib/client/api";
import { loadPage } from "@/lib/client/load-page";
import { asPlayer } from "@/lib/client/sign-in";
import { isFailure, type Problem } from "@/lib/protocol/errors";
import type { WorkshopView } from "@/lib/server/features/turn-protocol/schemas";

interface Props {
  readonly signedIn: boolean;
  readonly own: readonly Omit<WorkshopView, "standings">[];
}

export function OwnWorkshops({ signedIn, own }: Props): ReactNode {
  const t = useTranslator();
  async function create({ name = "" }: Record<string, string>): Promise<Problem | null> {
    const { answer } = await asPlayer(signedIn, () =>
      sendOnce({ workshop: name }, (commandId) =>
        api.workshops.$post({ json: { name, commandId } }),
      ),
    );
    if (isFailure(answer)) return answer.error;
    await loadPage(`/workshops/${answer.code}`, "push");
    return null;
  }

  return (
    <Section title={t("workshop.section")} lead={t("workshop.lead")}>
      <ul className="card divide-y divide-line px-4 empty:hidden">
        {own.map(({ code, name }) => (
          <li key={code}>
            <Link href={`/workshops/${code}`} className="link block py-3 wrap-anywhere">
              <bdi>{name}</bdi>
            </Link>
          </li>
        ))}
      </ul>
      <DialogButton className="self-start" label={t("workshop.new")} title={t("workshop.new")}>
        <Form submitLabel={t("workshop.create")} onSubmit={create}>
          {(problem) => (
            <Field
              name="name"
              label={t("workshop.name")}
              maxLength={40}
              dir="auto"
              problem={problem}
            />
          )}
        </Form>
      </DialogButton>
    </Section>
  );
}

"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Panel } from "@/components/ui/panel";
import type { GuestGames } from "@/lib/server/features/accounts/protocol";
import { BringGames } from "./bring-games";
import { NameField } from "./name-field";
import { NewPasswordField } from "./password-field";
import { RecoveryCodePanel } from "./recovery-code";
import { useNewPassword } from "./use-new-password";

export function RecoverForm({
  guest,
  next,
}: {
  guest: GuestGames | null;
  next: string;
}): ReactNode {
  const t = useTranslator();
  const { done, submit } = useNewPassword("recover", next);
  const [name, setName] = useState("");
  if (done) return <RecoveryCodePanel {...done} />;
  return (
    <Panel title={t("auth.recoverTitle")} lead={t("auth.recoverLead")}>
      <Form submitLabel={t("auth.setPassword")} onSubmit={submit}>
        {(problem) => (
          <>
            <NameField onChange={(event) => setName(event.target.value)} />
            <Field
              name="code"
              label={t("password.recoveryCode")}
              autoComplete="off"
              autoCapitalize="none"
              problem={problem}
            />
            <NewPasswordField problem={problem} />
            <BringGames guest={guest} into={name} />
          </>
        )}
      </Form>
    </Panel>
  );
}

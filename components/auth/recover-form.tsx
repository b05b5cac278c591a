"use client";

import { type ReactNode, useEffect } from "react";
import { savePreference } from "@/lib/client/preferences";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { Panel } from "../ui/panel";
import { NameField } from "./name-field";
import { NewPasswordField } from "./password-field";
import { RecoveryCodePanel } from "./recovery-code";
import { useNewPassword } from "./use-new-password";

export function RecoverForm({ next }: { next: string }): ReactNode {
  const { done, submit } = useNewPassword("/recoveries", next);
  // Someone who played as a guest because they were locked out should not lose those games.
  useEffect(() => savePreference("bringGames", "yes"), []);
  if (done) return <RecoveryCodePanel {...done} />;
  return (
    <Panel
      title="Set a new password"
      lead="Use the recovery code from when you signed up. If it is lost too, whoever runs this site can make you another."
    >
      <Form submitLabel="Set the password" onSubmit={submit}>
        {(problem) => (
          <>
            <NameField />
            <Field
              name="code"
              label="Recovery code"
              autoComplete="off"
              autoCapitalize="none"
              problem={problem}
            />
            <NewPasswordField problem={problem} />
          </>
        )}
      </Form>
    </Panel>
  );
}

"use client";

import { type ReactNode, useState } from "react";
import type { GuestGames } from "@/lib/protocol/site";
import { Field } from "../ui/field";
import { Form } from "../ui/form";
import { Panel } from "../ui/panel";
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
  const { done, submit } = useNewPassword("/recoveries", next);
  const [name, setName] = useState("");
  if (done) return <RecoveryCodePanel {...done} />;
  return (
    <Panel
      title="Set a new password"
      lead="Use the recovery code from when you signed up. If it is lost too, whoever runs this site can make you another."
    >
      <Form submitLabel="Set the password" onSubmit={submit}>
        {(problem) => (
          <>
            <NameField onChange={(event) => setName(event.target.value)} />
            <Field
              name="code"
              label="Recovery code"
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

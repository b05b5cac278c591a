"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { submitTo } from "@/lib/client/api";
import { signOut } from "@/lib/client/sign-in";
import { NewPasswordField, PasswordField } from "../auth/password-field";
import { RECOVERY_ADVICE } from "../auth/recovery-code";
import { Section } from "../ui/article";
import { CopyField } from "../ui/copy-field";
import { DialogButton } from "../ui/dialog-button";
import { Form } from "../ui/form";

export function AccountSettings({
  name,
  hasPassword,
}: {
  name: string;
  hasPassword: boolean;
}): ReactNode {
  const router = useRouter();
  return (
    <>
      <Section title="Password" lead="Changing it signs out your other devices.">
        <Form
          submitLabel={hasPassword ? "Change password" : "Set a password"}
          success="Your password is changed."
          onSubmit={(fields) => submitTo("POST", "/me/password", fields, () => router.refresh())}
        >
          {(problem) => (
            <>
              {/* Tells a password manager whose password this is. */}
              <input hidden readOnly autoComplete="username" value={name} />
              {hasPassword && <PasswordField label="Current password" problem={problem} />}
              <NewPasswordField problem={problem} />
            </>
          )}
        </Form>
        <DialogButton label="Make a new recovery code" title="New recovery code">
          <NewRecoveryCode hasPassword={hasPassword} />
        </DialogButton>
      </Section>
      <Section title="Devices" lead="Ends every sign-in at once, this one too.">
        <Form
          submitLabel="Sign out everywhere"
          tone="plain"
          onSubmit={() => submitTo("DELETE", "/me/sign-ins", {}, signOut)}
        >
          {() => null}
        </Form>
      </Section>
    </>
  );
}

function NewRecoveryCode({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const [answer, setAnswer] = useState<{ recoveryCode: string } | null>(null);
  if (answer) {
    return (
      <>
        <p className="text-soft">{RECOVERY_ADVICE}</p>
        <CopyField label="Recovery code" value={answer.recoveryCode} wraps shownOnce />
      </>
    );
  }
  return (
    <Form
      submitLabel="Make the code"
      onSubmit={(fields) =>
        submitTo<{ recoveryCode: string }>("POST", "/me/recovery-code", fields, setAnswer)
      }
    >
      {(problem) => (
        <>
          <p className="text-soft">Your old code will stop working.</p>
          {hasPassword && <PasswordField problem={problem} />}
        </>
      )}
    </Form>
  );
}

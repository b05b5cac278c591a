"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { CopyField } from "@/components/ui/copy-field";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form } from "@/components/ui/form";
import { api, submitTo } from "@/lib/client/api";
import { signOut } from "@/lib/client/sign-out";
import { NewPasswordField, PasswordField } from "../auth/password-field";

export function AccountSettings({
  name,
  hasPassword,
}: {
  name: string;
  hasPassword: boolean;
}): ReactNode {
  const t = useTranslator();
  const router = useRouter();
  return (
    <>
      <Section title={t("settings.password")} lead={t("settings.passwordLead")}>
        <Form
          submitLabel={hasPassword ? t("settings.changePassword") : t("settings.setPassword")}
          success={t("settings.passwordChanged")}
          onSubmit={({ password, newPassword = "" }) =>
            submitTo(api.me.password.$post({ json: { password, newPassword } }), () =>
              router.refresh(),
            )
          }
        >
          {(problem) => (
            <>
              {/* Tells a password manager whose password this is. */}
              <input hidden readOnly autoComplete="username" value={name} />
              {hasPassword && (
                <PasswordField label={t("settings.currentPassword")} problem={problem} />
              )}
              <NewPasswordField problem={problem} />
            </>
          )}
        </Form>
        <DialogButton label={t("settings.newCode")} title={t("settings.newCodeTitle")}>
          <NewRecoveryCode hasPassword={hasPassword} />
        </DialogButton>
      </Section>
      <Section title={t("settings.devices")} lead={t("settings.devicesLead")}>
        <Form
          submitLabel={t("settings.signOutEverywhere")}
          tone="plain"
          onSubmit={() => submitTo(api.me["sign-ins"].$delete(), signOut)}
        >
          {() => null}
        </Form>
      </Section>
    </>
  );
}

function NewRecoveryCode({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const t = useTranslator();
  const [answer, setAnswer] = useState<{ recoveryCode: string } | null>(null);
  if (answer) {
    return (
      <>
        <p className="text-soft">{t("password.recoveryAdvice")}</p>
        <CopyField label={t("password.recoveryCode")} value={answer.recoveryCode} wraps shownOnce />
      </>
    );
  }
  return (
    <Form
      submitLabel={t("settings.makeCode")}
      onSubmit={({ password }) =>
        submitTo(api.me["recovery-code"].$post({ json: { password } }), setAnswer)
      }
    >
      {(problem) => (
        <>
          <p className="text-soft">{t("settings.oldCodeStops")}</p>
          {hasPassword && <PasswordField problem={problem} />}
        </>
      )}
    </Form>
  );
}

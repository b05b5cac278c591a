"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Section } from "@/components/ui/article";
import { buttonClass } from "@/components/ui/button-style";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form } from "@/components/ui/form";
import { api, submitTo } from "@/lib/client/api";
import { signOut } from "@/lib/client/sign-out";
import { PasswordField } from "../auth/password-field";

export function DataSettings({
  hasPassword,
  mayDelete,
}: {
  hasPassword: boolean;
  mayDelete: boolean;
}): ReactNode {
  const t = useTranslator();
  return (
    <Section title={t("settings.data")}>
      <a href="/api/v1/me/export" download="battleship-data.json" className={buttonClass({})}>
        {t("settings.download")}
      </a>
      {mayDelete && (
        <DialogButton
          label={t("settings.delete")}
          title={t("settings.deleteTitle")}
          className="text-danger"
        >
          <p className="text-soft">{t("settings.deleteWarning")}</p>
          <Form
            submitLabel={t("settings.deleteForGood")}
            tone="danger"
            onSubmit={({ password }) => submitTo(api.me.$delete({ json: { password } }), signOut)}
          >
            {(problem) => hasPassword && <PasswordField problem={problem} />}
          </Form>
        </DialogButton>
      )}
    </Section>
  );
}

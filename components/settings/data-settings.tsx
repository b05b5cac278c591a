"use client";

import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { api, submitTo } from "@/lib/client/api";
import { signOut } from "@/lib/client/sign-in";
import { PasswordField } from "../auth/password-field";
import { Section } from "../ui/article";
import { buttonClass } from "../ui/button-style";
import { DialogButton } from "../ui/dialog-button";
import { Form } from "../ui/form";

export function DataSettings({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const t = useWords();
  return (
    <Section title={t("settings.data")}>
      <a href="/api/v1/me/export" download="battleship-data.json" className={buttonClass({})}>
        {t("settings.download")}
      </a>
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
    </Section>
  );
}

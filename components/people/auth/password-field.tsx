import type { ComponentProps, ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Field } from "@/components/ui/field";
import { PASSWORD_LENGTH } from "@/lib/server/features/accounts/protocol";

type Props = Partial<ComponentProps<typeof Field>>;

export function PasswordField(props: Props): ReactNode {
  const t = useTranslator();
  return (
    <Field
      name="password"
      label={t("password.label")}
      type="password"
      autoComplete="current-password"
      {...props}
    />
  );
}

export function NewPasswordField(props: Props): ReactNode {
  const t = useTranslator();
  return (
    <PasswordField
      name="newPassword"
      label={t("password.new")}
      autoComplete="new-password"
      hint={t("password.hint", { min: PASSWORD_LENGTH.min })}
      {...props}
    />
  );
}

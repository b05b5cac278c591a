import type { ComponentProps, ReactNode } from "react";
import { PASSWORD_LENGTH } from "@/lib/protocol/account-limits";
import { Field } from "../ui/field";

type Props = Partial<ComponentProps<typeof Field>>;

export function PasswordField(props: Props): ReactNode {
  return (
    <Field
      name="password"
      label="Password"
      type="password"
      autoComplete="current-password"
      {...props}
    />
  );
}

export function NewPasswordField(props: Props): ReactNode {
  return (
    <PasswordField
      name="newPassword"
      label="New password"
      autoComplete="new-password"
      hint={`At least ${PASSWORD_LENGTH.min} characters.`}
      {...props}
    />
  );
}

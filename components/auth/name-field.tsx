import type { ComponentProps, ReactNode } from "react";
import { Field } from "../ui/field";

export function NameField(props: Partial<ComponentProps<typeof Field>>): ReactNode {
  return (
    <Field
      name="name"
      label="Name"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

import type { ComponentProps, ReactNode } from "react";
import { useWords } from "#use-words";
import { Field } from "../ui/field";

export function NameField(props: Partial<ComponentProps<typeof Field>>): ReactNode {
  const t = useWords();
  return (
    <Field
      name="name"
      label={t("auth.name")}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

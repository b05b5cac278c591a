import type { ComponentProps, ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Field } from "@/components/ui/field";

export function NameField(props: Partial<ComponentProps<typeof Field>>): ReactNode {
  const t = useTranslator();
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

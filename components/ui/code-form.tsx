import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "./button";
/** Sends a typed code to the page that it is on, as `?code=`. */
export function CodeForm({ label }: { label: string }): ReactNode {
  const t = useTranslator();
  return (
    <form className="flex flex-wrap gap-2">
      <input
        name="code"
        required
        aria-label={label}
        placeholder={label}
        autoCapitalize="off"
        autoComplete="off"
        className="input w-36 grow"
      />
      <Button type="submit">{t("tournaments.go")}</Button>
    </form>
  );
}

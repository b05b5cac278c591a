"use client";

import { type ReactNode, useState } from "react";
import { useTranslator } from "#use-translator";
import { Choice } from "@/components/ui/choice";
import { savePreference } from "@/lib/client/preferences";
import { THEMES, type Theme } from "@/lib/protocol/preferences";
import { barColours } from "./page-colours";

export function ThemeChoice({ initial }: { initial: Theme }): ReactNode {
  const t = useTranslator();
  const [theme, setTheme] = useState(initial);
  function choose(chosen: Theme): void {
    setTheme(chosen);
    savePreference("theme", chosen);
    document.documentElement.dataset.theme = chosen;
    for (const { media, color } of barColours(chosen)) {
      document.querySelector(`meta[media="${media}"]`)?.setAttribute("content", color);
    }
  }
  const options = THEMES.map((value) => ({ value, label: t(`shell.theme.${value}`) }));
  return (
    <Choice legend={t("shell.themeLegend")} options={options} value={theme} onChange={choose} />
  );
}

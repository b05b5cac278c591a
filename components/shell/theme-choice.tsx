"use client";

import { type ReactNode, useState } from "react";
import { savePreference } from "@/lib/client/preferences";
import type { Theme } from "@/lib/protocol/preferences";
import { Choice, type Option } from "../ui/choice";
import { barColours } from "./page-colours";

const OPTIONS: readonly Option<Theme>[] = [
  { value: "system", label: "Auto" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

export function ThemeChoice({ initial }: { initial: Theme }): ReactNode {
  const [theme, setTheme] = useState(initial);
  function choose(chosen: Theme): void {
    setTheme(chosen);
    savePreference("theme", chosen);
    document.documentElement.dataset.theme = chosen;
    for (const { media, color } of barColours(chosen)) {
      document.querySelector(`meta[media="${media}"]`)?.setAttribute("content", color);
    }
  }
  return <Choice legend="Theme" options={OPTIONS} value={theme} onChange={choose} />;
}

import type { Theme } from "@/lib/protocol/preferences";

/** `--color-page`, for the browser's own bars, which cannot read a style sheet. */
export const PAGE_COLOURS = { light: "#f6f3ec", dark: "#0b1622" } as const;

export function barColours(theme: Theme): { media: string; color: string }[] {
  return (["light", "dark"] as const).map((scheme) => ({
    media: `(prefers-color-scheme: ${scheme})`,
    color: PAGE_COLOURS[theme === "system" ? scheme : theme],
  }));
}

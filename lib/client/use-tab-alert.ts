import { useEffect, useRef } from "react";
import { useTranslator } from "#use-translator";
import { labels } from "@/lib/words/formats";
import { playSound } from "./sounds";
import { raiseTabAlert } from "./tab-alerts";
import { useHidden } from "./use-hidden";

/** While the tab is in the background, puts news in its title and icon, and rings when it is new. */
export function useTabAlert(news: string | null): void {
  const t = useTranslator();
  const hidden = useHidden();
  const known = useRef<string | null>(null);
  useEffect(() => {
    const isNew = news !== known.current;
    known.current = news;
    if (!hidden || !news) return;
    if (isNew) playSound("bell");
    return raiseTabAlert(labels(news, t("common.siteName")));
  }, [hidden, news, t]);
}

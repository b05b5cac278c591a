import { useEffect, useRef } from "react";
import { playSound } from "./sounds";
import { useHidden } from "./use-hidden";

const ALERT_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><circle cx="12" cy="12" r="12" fill="#cf3a24"/><path d="M12 6v7m0 4.5v.1" stroke="#fff" stroke-width="3.4" stroke-linecap="round"/></svg>',
)}`;

/** While the tab is in the background, puts news in its title and icon, and rings when it is new. */
export function useTabAlert(news: string | null): void {
  const hidden = useHidden();
  const known = useRef<string | null>(null);

  useEffect(() => {
    if (hidden && news && news !== known.current) playSound("bell");
    known.current = news;
    if (!hidden || !news) return;

    const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    const [plainTitle, plainIcon = ""] = [document.title, icon?.href];
    const title = `● ${news} · Battleship`;
    document.title = title;
    icon?.setAttribute("href", ALERT_ICON);
    return () => {
      // A new page has a title of its own.
      if (document.title === title) document.title = plainTitle;
      icon?.setAttribute("href", plainIcon);
    };
  }, [hidden, news]);
}

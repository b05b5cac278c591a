import { Menu } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { useTranslator } from "#use-translator";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { ProblemText } from "@/components/ui/problem-text";
import { UNREACHABLE } from "@/lib/client/api";
import { useAction } from "@/lib/client/use-action";
import type { Problem } from "@/lib/protocol/errors";
import type { Identity } from "@/lib/protocol/players";
import { isSheltered } from "@/lib/protocol/players";
import type { Theme } from "@/lib/protocol/preferences";
import { LanguageChoice, type LanguageMenu } from "./language-choice";
import { ThemeChoice } from "./theme-choice";

const MENU_ITEM = "grow basis-36 rounded-lg px-3 py-2.5 text-start hover:bg-ink/5";

export interface MenuLink {
  readonly href: string;
  readonly label: string;
  /** A wide screen has it in the header, and so not in the menu. */
  readonly inBar?: boolean;
}

interface Props {
  readonly links: readonly MenuLink[];
  readonly ownLinks: readonly MenuLink[];
  readonly me: Identity | null;
  readonly theme: Theme;
  readonly languages: LanguageMenu;
}

/** Not a `popover`, which Safari has only from version 17. */
export function SiteMenu({ links, ownLinks, me, theme, languages }: Props): ReactNode {
  const t = useTranslator();
  const [open, setOpen] = useState(false);
  const { problem, run } = useAction();
  const whole = useRef<HTMLDivElement>(null);
  const menuId = useId();

  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    function closeIfOutside({ target }: Event): void {
      if (!whole.current?.contains(target as Node)) setOpen(false);
    }
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key !== "Escape") return;
      setOpen(false);
      whole.current?.querySelector("button")?.focus();
    }

    window.addEventListener("focusin", closeIfOutside, { signal: listening.signal });
    window.addEventListener("keydown", closeOnEscape, { signal: listening.signal });
    return () => listening.abort();
  }, [open]);

  async function leave(): Promise<Problem | null> {
    const ways = await import("@/lib/client/sign-out").catch(() => null);
    if (!ways) return UNREACHABLE.error;
    return isSheltered(me) ? ways.signOutAndForget("/card") : ways.signOut();
  }

  const item = ({ href, label, inBar }: MenuLink): ReactNode => (
    <Link
      key={href}
      href={href}
      className={`${MENU_ITEM} ${inBar ? "also-in-bar" : ""}`}
      onClick={() => setOpen(false)}
    >
      {label}
    </Link>
  );

  return (
    <div ref={whole} className="-ms-1 flex sm:-ms-3">
      <Button
        tone="quiet"
        size="icon"
        aria-label={t("shell.menu")}
        aria-expanded={open}
        aria-controls={menuId}
        onClick={() => setOpen(!open)}
      >
        <Menu size={20} />
      </Button>
      {/* Takes the press that closes the menu, which could otherwise fire a shot. */}
      {open && (
        <div aria-hidden="true" className="fixed inset-0 z-40" onClick={() => setOpen(false)} />
      )}
      <nav
        id={menuId}
        hidden={!open}
        aria-label={t("shell.menu")}
        className="card absolute top-full inset-e-2 z-40 max-h-[calc(100dvh-3.5rem)] w-80 lg:w-64 max-w-[calc(100vw-1rem)] overflow-y-auto p-1.5 text-base text-ink shadow-xl sm:inset-e-5"
      >
        {/* First, since whoever needs it cannot read their way down to it. */}
        <div className="mb-1.5 border-b border-line p-1.5 ps-3 pb-3">
          <LanguageChoice menu={languages} isPlayer={me !== null} />
        </div>
        {/* Two columns, so that a phone shows all of the menu at once. */}
        <div className="flex flex-wrap">{links.map(item)}</div>
        <div className="mt-1.5 flex flex-wrap border-t border-line pt-1.5">
          {ownLinks.map(item)}
          {me && me.kind !== "guest" && (
            <button type="button" className={MENU_ITEM} onClick={() => run(leave)}>
              {t(isSheltered(me) ? "shell.switchPlayer" : "shell.signOut")}
            </button>
          )}
        </div>
        <ProblemText problem={problem} className="px-3 pb-2" />
        <div className="mt-1.5 border-t border-line p-3">
          <ThemeChoice initial={theme} />
        </div>
      </nav>
    </div>
  );
}

"use client";

import { Crosshair, Menu } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { onSignInEnded } from "@/lib/client/connection";
import { onIdentityChange, signOut } from "@/lib/client/sign-in";
import type { Theme } from "@/lib/protocol/preferences";
import type { Identity } from "@/lib/rules";
import { withReturn } from "../auth/return-path";
import { Link } from "../ui/link";
import { PlayerName, profilePath } from "../ui/player-name";
import { SoundSwitch } from "./sound-switch";
import { ThemeChoice } from "./theme-choice";

const MENU_ID = "site-menu";
const SECTIONS = [
  { href: "/", label: "Play" },
  { href: "/watch", label: "Watch" },
  { href: "/leaderboard", label: "Leaderboard" },
  { href: "/bots", label: "Bots" },
  { href: "/how-to-play", label: "How to play" },
];
const MENU_ITEM = "block w-full rounded-lg px-3 py-2.5 text-left hover:bg-ink/5";

export function Header({ me, theme }: { me: Identity | null; theme: Theme }): ReactNode {
  const path = usePathname();
  useEffect(() => onIdentityChange(() => location.reload()), []);
  const router = useRouter();
  // The account forms end a guest's sign-in themselves, and must stay until they are done.
  const watchesSignIn = me !== null && !/^\/(signin|signup|recover|continue)/.test(path);
  useEffect(
    () => (watchesSignIn ? onSignInEnded(() => router.refresh()) : undefined),
    [watchesSignIn, router],
  );
  const sections = me ? [...SECTIONS, { href: profilePath(me), label: "My games" }] : SECTIONS;
  const closeMenu = (): void => document.getElementById(MENU_ID)?.hidePopover();

  return (
    <header className="site-header flex items-center gap-3 sm:gap-5 border-b border-line pr-1 pl-3 sm:pr-5 sm:pl-7">
      <a href="#content" className="card link fixed -top-20 left-2 z-40 px-3 py-2 focus:top-1">
        Skip to the content
      </a>
      <Link href="/" className="flex shrink-0 items-center gap-2 text-lg font-bold tracking-tight">
        <Crosshair size={22} strokeWidth={2.25} className="text-hit" />
        Battleship
      </Link>
      <nav aria-label="Site" className="flex shrink-0 gap-5 text-[0.9375rem] max-lg:hidden">
        {sections.map(({ href, label }) => (
          <Link
            key={href}
            href={href}
            aria-current={href === path ? "page" : undefined}
            className="py-2 text-soft hover:text-ink aria-[current=page]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="ml-auto flex min-w-0 items-center gap-1 text-[0.9375rem] sm:gap-3">
        {me && (
          <Link href={profilePath(me)} className="truncate py-2 text-soft hover:text-ink">
            <PlayerName player={me} />
          </Link>
        )}
        {me?.kind !== "account" && (
          <Link
            href={withReturn("/signin", path)}
            className={`link shrink-0 py-2 ${me ? "max-sm:hidden" : ""}`}
          >
            Sign in
          </Link>
        )}
        <SoundSwitch />
        <button
          type="button"
          popoverTarget={MENU_ID}
          aria-label="Menu"
          className="-ml-1 grid size-10 shrink-0 sm:-ml-3 place-items-center rounded-lg text-soft hover:text-ink"
        >
          <Menu size={20} />
        </button>
      </div>
      <nav
        id={MENU_ID}
        popover="auto"
        aria-label="Menu"
        className="card inset-auto top-11 right-2 max-h-[calc(100dvh-3.5rem)] w-64 p-1.5 text-ink shadow-xl sm:right-5"
      >
        {[...sections, ...accountLinks(me, path)].map(({ href, label }) => (
          <Link key={href} href={href} className={MENU_ITEM} onClick={closeMenu}>
            {label}
          </Link>
        ))}
        {me?.kind === "account" && (
          <button type="button" className={MENU_ITEM} onClick={signOut}>
            Sign out
          </button>
        )}
        <div className="mt-1.5 border-t border-line p-3">
          <ThemeChoice initial={theme} />
        </div>
      </nav>
    </header>
  );
}

function accountLinks(me: Identity | null, path: string): { href: string; label: string }[] {
  const settings = me ? [{ href: "/settings", label: "Settings" }] : [];
  if (me?.kind === "account") return settings;
  return [
    ...settings,
    { href: withReturn("/signin", path), label: "Sign in" },
    { href: withReturn("/signup", path), label: "Sign up" },
  ];
}

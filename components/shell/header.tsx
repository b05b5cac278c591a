"use client";

import { Crosshair } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { onSignInEnded } from "@/lib/client/connection";
import { onIdentityChange } from "@/lib/client/sign-in";
import type { Theme } from "@/lib/protocol/preferences";
import type { Identity } from "@/lib/rules";
import { withReturn } from "../auth/return-path";
import { Link } from "../ui/link";
import { PlayerName, profilePath } from "../ui/player-name";
import { type MenuLink, SiteMenu } from "./site-menu";
import { SoundSwitch } from "./sound-switch";

const SECTIONS = [
  { href: "/", label: "Play" },
  { href: "/watch", label: "Watch" },
  { href: "/leaderboard", label: "Leaderboard" },
  { href: "/bots", label: "Bots" },
  { href: "/how-to-play", label: "How to play" },
];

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

  return (
    <header className="site-header relative flex flex-wrap items-center gap-x-3 sm:gap-x-5 border-b border-line pr-1 pl-3 sm:pr-5 sm:pl-7">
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
      <div className="flex min-w-0 flex-[1_1_9rem] items-center justify-end gap-1 text-[0.9375rem] sm:gap-3">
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
        <SiteMenu
          links={[...sections, ...accountLinks(me, path)]}
          canSignOut={me?.kind === "account"}
          theme={theme}
        />
      </div>
    </header>
  );
}

function accountLinks(me: Identity | null, path: string): MenuLink[] {
  const settings = me ? [{ href: "/settings", label: "Settings" }] : [];
  if (me?.kind === "account") return settings;
  return [
    ...settings,
    { href: withReturn("/signin", path), label: "Sign in" },
    { href: withReturn("/signup", path), label: "Sign up" },
  ];
}

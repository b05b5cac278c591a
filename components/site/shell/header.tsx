"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { withReturn } from "@/components/people/auth/return-path";
import { NoticesButton } from "@/components/people/notices/notices-button";
import { Link } from "@/components/ui/link";
import { PlayerName, profilePath } from "@/components/ui/player-name";
import type { Identity } from "@/lib/protocol/players";
import { isSheltered } from "@/lib/protocol/players";
import type { Theme } from "@/lib/protocol/preferences";
import type { Translator } from "@/lib/words/translator";
import type { LanguageMenu } from "./language-choice";
import { type MenuLink, SiteMenu } from "./site-menu";
import { SoundSwitch } from "./sound-switch";
import { useIsBigScreen } from "./use-is-big-screen";

const BAR = [
  ["/", "play"],
  ["/train", "train"],
  ["/tournaments", "tournaments"],
  ["/groups", "groups"],
] as const;
const MORE = [
  ["/watch", "watch"],
  ["/leaderboard", "leaderboard"],
  ["/bots", "bots"],
  ["/replay", "replay"],
] as const;
const TRAINING = /^\/(daily|puzzles|learn|hunt)/;

interface Props {
  readonly me: Identity | null;
  readonly theme: Theme;
  readonly languages: LanguageMenu;
  readonly isAdmin: boolean;
  /** A site for members shows anyone else only the ways in. */
  readonly isLockedOut: boolean;
  /** Any `TopNotice` that is to be shown. */
  readonly children: ReactNode;
}

export function Header({ me, theme, languages, isAdmin, isLockedOut, children }: Props): ReactNode {
  const t = useTranslator();
  const path = usePathname();
  if (useIsBigScreen()) return null;
  const isChild = isSheltered(me);
  const linksTo = (entries: typeof BAR | typeof MORE): MenuLink[] =>
    isLockedOut
      ? []
      : entries.map(([href, name]) => ({
          href,
          label: t(`shell.section.${name}`),
          inBar: entries === BAR,
        }));
  const sections = linksTo(BAR);
  const section = TRAINING.test(path) ? "/train" : path;

  return (
    <header className="site-header print:hidden flex min-h-11 lg:min-h-13 flex-wrap items-center gap-x-3 sm:gap-x-5 border-b border-line pe-1 ps-3 sm:pe-5 sm:ps-7">
      <a href="#content" className="card link fixed -top-20 inset-s-2 z-40 px-3 py-2 focus:top-1">
        {t("shell.skip")}
      </a>
      <Link
        href="/"
        className="gives-way flex shrink-0 items-center gap-2 text-lg font-bold tracking-tight"
      >
        <svg
          aria-hidden="true"
          viewBox="-20 -21 40 40"
          className="size-6 shrink-0 rounded-md bg-water forced-color-adjust-none"
        >
          <use href="#mark-hit" />
        </svg>
        <bdi className="line-clamp-2 max-w-[max(6em,100vw-15rem)] py-0.5 leading-none wrap-anywhere md:max-w-[max(6em,100vw-44rem)]">
          {t("common.siteName")}
        </bdi>
      </Link>
      <nav aria-label={t("shell.site")} className="site-sections shrink-0 gap-5 text-[0.9375rem]">
        {sections.map(({ href, label }) => (
          <Link
            key={href}
            href={href}
            aria-current={href === section ? "page" : undefined}
            className="py-2 text-soft hover:text-ink aria-[current=page]:font-semibold aria-[current=page]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      <div className="top-notices">{children}</div>
      <div className="site-tools flex min-w-0 flex-[1_1_9rem] items-center justify-end gap-1 text-[0.9375rem] sm:gap-3">
        {me && (
          <Link
            href={profilePath(me)}
            className="gives-way truncate py-2 text-soft hover:text-ink max-[24.5rem]:*:not-[svg]:sr-only"
          >
            <PlayerName player={me} />
          </Link>
        )}
        {(!me || me.kind === "guest") && (
          <Link
            href={withReturn("/signin", path)}
            className={`gives-way link shrink-0 py-2 ${me ? "max-sm:hidden" : ""}`}
          >
            {t("common.signIn")}
          </Link>
        )}
        {me && <NoticesButton />}
        <span className="gives-way contents">
          <SoundSwitch />
        </span>
        <SiteMenu
          links={[
            ...sections,
            ...linksTo(MORE).filter(({ href }) => !isChild || href === "/watch"),
            ...(isLockedOut ? [] : [{ href: "/how-to-play", label: t("shell.guide") }]),
            { href: "/about", label: t("shell.about") },
          ]}
          ownLinks={[
            ...accountLinks(t, me, path),
            ...(isAdmin ? [{ href: "/admin", label: t("shell.admin") }] : []),
          ]}
          me={me}
          languages={languages}
          theme={theme}
        />
      </div>
    </header>
  );
}

function accountLinks(t: Translator, me: Identity | null, path: string): MenuLink[] {
  const links = me
    ? [
        { href: profilePath(me), label: t("shell.myGames") },
        { href: "/settings", label: t("common.settings") },
      ]
    : [];
  if (me && me.kind !== "guest") return links;
  return [
    ...links,
    { href: withReturn("/signin", path), label: t("common.signIn"), inBar: true },
    { href: withReturn("/signup", path), label: t("common.signUp") },
    me
      ? { href: "/signout", label: t("shell.signOut") }
      : { href: "/card", label: t("shell.card") },
  ];
}

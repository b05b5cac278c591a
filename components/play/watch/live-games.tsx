"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ButtonLink } from "@/components/ui/button-link";
import { Link } from "@/components/ui/link";
import { Pager } from "@/components/ui/pager";
import { answerTo, api } from "@/lib/client/api";
import { usePolled } from "@/lib/client/use-polled";
import type { Page } from "@/lib/protocol/site";
import type { View } from "@/lib/protocol/view";
import { LiveCard } from "./live-card";

/** Shots arrive by socket. This is only for games that begin and end. */
const REFRESH_MS = 10_000;
const LOBBY_GAMES = 4;

function useLivePage(initial: Page<View>): Page<View> {
  return usePolled(
    () => answerTo(api.games.$get({ query: { page: `${initial.number}` } })),
    initial,
    REFRESH_MS,
  );
}

export function LiveNow({ initial }: { initial: Page<View> }): ReactNode {
  const t = useTranslator();
  const { items } = useLivePage(initial);
  if (items.length === 0) return null;
  return (
    <section className="flex flex-col gap-2">
      <div className="flex items-baseline justify-between">
        <h2 className="eyebrow">{t("watch.liveNow")}</h2>
        {items.length > LOBBY_GAMES && (
          <Link href="/watch" className="link text-sm">
            {t("watch.more")}
          </Link>
        )}
      </div>
      <Cards views={items.slice(0, LOBBY_GAMES)} />
    </section>
  );
}

export function WatchList({ initial }: { initial: Page<View> }): ReactNode {
  const t = useTranslator();
  const page = useLivePage(initial);
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 px-4 py-6 sm:px-6 sm:py-9">
      <h1 className="text-3xl font-bold tracking-tight sm:text-4xl">{t("watch.title")}</h1>
      {page.items.length > 0 ? (
        <Cards views={page.items} />
      ) : (
        <div className="card flex flex-col items-center gap-4 px-4 py-12 text-center">
          <p className="max-w-md text-soft">
            {page.number > 1 ? t("watch.pastTheEnd") : t("watch.none")}
          </p>
          <ButtonLink href={page.number > 1 ? "/watch" : "/"} tone="primary">
            {page.number > 1 ? t("watch.firstPage") : t("watch.start")}
          </ButtonLink>
        </div>
      )}
      <Pager page={page} />
    </div>
  );
}

function Cards({ views }: { views: readonly View[] }): ReactNode {
  const t = useTranslator();
  return (
    <ul aria-label={t("watch.label")} className="grid grid-cols-2 gap-3 md:grid-cols-4 md:gap-4">
      {views.map((view) => (
        <li key={view.id} className="grid min-w-0 grid-cols-1">
          <LiveCard gameId={view.id} listed={view} />
        </li>
      ))}
    </ul>
  );
}

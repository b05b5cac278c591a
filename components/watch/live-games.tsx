"use client";

import type { ReactNode } from "react";
import { callApi } from "@/lib/client/api";
import { usePolled } from "@/lib/client/use-polled";
import { usePreview } from "@/lib/client/use-preview";
import type { Page } from "@/lib/protocol/site";
import type { View } from "@/lib/rules";
import { chartsOf } from "../board/chart";
import { Thumbnail } from "../board/thumbnail";
import { modeName } from "../game/rule-words";
import { ButtonLink } from "../ui/button-link";
import { Link } from "../ui/link";
import { Pager } from "../ui/pager";
import { PlayerName } from "../ui/player-name";
import { count } from "../ui/words";

/** Shots arrive by socket. This is only for games that begin and end. */
const REFRESH_MS = 10_000;
const LOBBY_GAMES = 4;

function useLivePage(initial: Page<View>): Page<View> {
  return usePolled(
    () => callApi<Page<View>>("GET", `/games?page=${initial.number}`),
    initial,
    REFRESH_MS,
  );
}

export function LiveNow({ initial }: { initial: Page<View> }): ReactNode {
  const { items } = useLivePage(initial);
  return (
    <section className="flex flex-col gap-2">
      <div className="flex items-baseline justify-between">
        <h2 className="eyebrow">Live now</h2>
        {items.length > LOBBY_GAMES && (
          <Link href="/watch" className="link text-sm">
            More games
          </Link>
        )}
      </div>
      {items.length > 0 ? (
        <Cards views={items.slice(0, LOBBY_GAMES)} />
      ) : (
        <p className="rounded-xl border border-dashed border-soft/40 px-4 py-5 text-center text-[0.9375rem] text-soft">
          No games to watch right now. Choose <span className="whitespace-nowrap">Quick play</span>{" "}
          to start one, or learn{" "}
          <Link href="/how-to-play" className="link">
            how to play
          </Link>
          .
        </p>
      )}
    </section>
  );
}

export function WatchList({ initial }: { initial: Page<View> }): ReactNode {
  const page = useLivePage(initial);
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-4 px-4 py-6 sm:px-6 sm:py-9">
      <h1 className="text-3xl font-bold tracking-tight sm:text-4xl">Watch</h1>
      {page.items.length > 0 ? (
        <Cards views={page.items} />
      ) : (
        <div className="card flex flex-col items-center gap-4 px-4 py-12 text-center">
          <p className="max-w-md text-soft">
            {page.number > 1
              ? "There are not that many games right now."
              : "No listed battle is being fought here right now. Quick play games appear on this page, and so do others whose creator lets anyone watch."}
          </p>
          <ButtonLink href={page.number > 1 ? "/watch" : "/"} tone="primary">
            {page.number > 1 ? "Go to the first page" : "Start a game"}
          </ButtonLink>
        </div>
      )}
      <Pager page={page} />
    </div>
  );
}

function Cards({ views }: { views: readonly View[] }): ReactNode {
  return (
    <ul aria-label="Live games" className="grid grid-cols-2 gap-3 md:grid-cols-4 md:gap-4">
      {views.map((view) => (
        <li key={view.id} className="grid min-w-0 grid-cols-1">
          <LiveCard listed={view} />
        </li>
      ))}
    </ul>
  );
}

function LiveCard({ listed }: { listed: View }): ReactNode {
  const view = usePreview(listed);
  const [host, friend] = view.players;
  const [left, right] = chartsOf(view);
  return (
    <Link href={`/game/${view.id}`} className="card flex flex-col gap-2 p-2.5 hover:border-soft">
      <span className="grid grid-cols-2 gap-1.5">
        <Thumbnail chart={left} className="aspect-square w-full" />
        <Thumbnail chart={right} className="aspect-square w-full" />
      </span>
      <span className="text-sm wrap-anywhere">
        {host && <PlayerName player={host} />} vs {friend && <PlayerName player={friend} />}{" "}
        <span className="block text-soft">
          {modeName(view.rules)} · {view.outcome ? "finished" : shotsSoFar(view)}
        </span>
      </span>
    </Link>
  );
}

function shotsSoFar({ players: [host, friend] }: View): string {
  return count((host?.shots.length ?? 0) + (friend?.shots.length ?? 0), "shot");
}

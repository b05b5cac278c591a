"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { LiveCard } from "@/components/play/watch/live-card";
import QrCode from "@/components/ui/qr-code";
import type { ShareAddress } from "@/lib/protocol/site";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";
import { tournamentPath } from "./tournament-words";

/** As spectators see them, so with no hidden ship. */
export function LiveGames({
  tournament,
  most,
}: {
  tournament: TournamentView;
  most: number;
}): ReactNode {
  const t = useTranslator();
  const gameIds = tournament.pairings
    .flatMap(({ runningGameId }) => runningGameId ?? [])
    .slice(0, most);
  return (
    <ul
      aria-label={t("watch.label")}
      className="grid grid-cols-2 gap-2.5 *:only:col-span-2 empty:hidden"
    >
      {gameIds.map((id) => (
        <li key={id} className="grid min-w-0 grid-cols-1">
          <LiveCard gameId={id} />
        </li>
      ))}
    </ul>
  );
}

export function JoinCode({
  tournament,
  address,
  children,
}: {
  tournament: TournamentView;
  address: ShareAddress;
  children?: ReactNode;
}): ReactNode {
  const t = useTranslator();
  const url = address.origin + tournamentPath(tournament);
  return (
    <>
      <h2 className="eyebrow">
        {t(tournament.group ? "tournament.forGroup" : "tournament.joinOrWatch")}
      </h2>
      {children}
      <div
        className={`mx-auto aspect-square w-full ${tournament.phase === "open" ? "max-w-72" : "max-w-32"}`}
      >
        <QrCode text={url} />
      </div>
      <p className="text-center text-sm wrap-anywhere text-soft">
        {url.replace(/^https?:\/\/|\w+$/g, "")}
        <b className="block font-mono text-2xl tracking-wider text-ink">{tournament.id}</b>
      </p>
    </>
  );
}

"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { displaysOf } from "@/components/board/display/display-of";
import { Sea } from "@/components/board/drawing/sea";
import { Link } from "@/components/ui/link";
import { PlayerName } from "@/components/ui/player-name";
import type { Identity } from "@/lib/protocol/players";
import type { View } from "@/lib/protocol/view";
import { atSeat, isTable, modeOf, seatsIn } from "@/lib/rules";
import { labels, listOf } from "@/lib/words/formats";
import { modeName, playerName } from "@/lib/words/names";
import { usePreview } from "./use-preview";

/** A game as spectators see it, in small. Without `listed`, it is blank until the socket has answered. */
export function LiveCard({
  gameId,
  listed = null,
}: {
  gameId: string;
  listed?: View | null;
}): ReactNode {
  const t = useTranslator();
  const view = usePreview(gameId, listed);
  if (!view) return <span className="card block aspect-[3/2]" />;
  const [host = null, friend = null] = view.players;
  const shots = view.players.reduce((sum, player) => sum + (player?.shots.length ?? 0), 0);
  const displays = displaysOf(view);

  return (
    <Link href={`/game/${view.id}`} className="card flex flex-col gap-2 p-2.5 hover:border-soft">
      <span className={`grid gap-1.5 ${isTable(view) ? "grid-cols-3" : "grid-cols-2"}`}>
        {seatsIn(view).map((seat) => (
          <Sea key={seat} display={atSeat(displays, seat)} className="aspect-square w-full" />
        ))}
      </span>
      <span className="text-sm wrap-anywhere">
        {isTable(view)
          ? listOf(
              t,
              view.players.flatMap((player) => (player ? playerName(t, player) : [])),
            )
          : t.rich("watch.versus", { host: wholeName(host), friend: wholeName(friend) })}{" "}
        <span className="block text-soft">
          {labels(
            modeName(t, modeOf(view.rules)),
            view.outcome ? t("watch.finished") : t("common.shots", { shots }),
          )}
        </span>
      </span>
    </Link>
  );
}

/** A line does not end between a flag and its name. */
function wholeName(player: Identity | null): () => ReactNode {
  return () =>
    player && (
      <span className="inline-block">
        <PlayerName player={player} />
      </span>
    );
}

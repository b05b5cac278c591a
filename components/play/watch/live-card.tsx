"use client";

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { displaysOf } from "@/components/board/display/display-of";
import { Thumbnail } from "@/components/board/drawing/thumbnail";
import { Link } from "@/components/ui/link";
import { PlayerName } from "@/components/ui/player-name";
import type { Identity } from "@/lib/protocol/players";
import type { View } from "@/lib/protocol/view";
import { atSeat, modeOf } from "@/lib/rules";
import { labels } from "@/lib/words/formats";
import { modeName } from "@/lib/words/names";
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
  const shots = (host?.shots.length ?? 0) + (friend?.shots.length ?? 0);
  const displays = displaysOf(view);

  return (
    <Link href={`/game/${view.id}`} className="card flex flex-col gap-2 p-2.5 hover:border-soft">
      <span className="grid grid-cols-2 gap-1.5">
        <Thumbnail display={atSeat(displays, 0)} className="aspect-square w-full" />
        <Thumbnail display={atSeat(displays, 1)} className="aspect-square w-full" />
      </span>
      <span className="text-sm wrap-anywhere">
        {t.rich("watch.versus", { host: wholeName(host), friend: wholeName(friend) })}{" "}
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

"use client";

import { useSearchParams } from "next/navigation";
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { useWords } from "#use-words";
import { gamePath } from "@/components/replay/use-replay";
import type { GameSession } from "@/lib/client/game-session";
import type { ShareAddress } from "@/lib/protocol/site";
import type { Hull } from "@/lib/rules";
import { Aborted } from "./aborted";
import { Battle } from "./battle";
import { Celebration } from "./celebration";
import { announcementOf, movesIn } from "./narration";
import { PlacementScreen } from "./placement-screen";
import type { Debrief } from "./result";
import { useSoundsAndAlerts } from "./use-sounds-and-alerts";

const loadResult = () => import("./result");
const Result = lazy(loadResult);

interface Props {
  readonly game: GameSession;
  readonly address: ShareAddress;
  /** Made on the server, so that the first picture of the page already has ships. */
  readonly suggestedFleet: readonly Hull[] | null;
  readonly debrief: Debrief;
}

export function GameScreen({ game, address, suggestedFleet, debrief }: Props): ReactNode {
  const t = useWords();
  const { view, events } = game;
  useSoundsAndAlerts(game);
  const [wasOver] = useState(view.outcome !== null);
  const wonJustNow = !wasOver && view.seat !== null && view.outcome?.winner === view.seat;

  const opensAtAMove = useSearchParams().has("move");
  const [replaying, setReplaying] = useState(wasOver && opensAtAMove);

  function showResult(): void {
    history.replaceState(null, "", gamePath(view.id, null));
    setReplaying(false);
  }

  // On a phone, the button that began or ended the battle can be far below the headline.
  const inBattle = view.phase === "battle";
  const wasInBattle = useRef(inBattle);
  useEffect(() => {
    if (inBattle !== wasInBattle.current) window.scrollTo(0, 0);
    wasInBattle.current = inBattle;
    // Fetched during the battle, so that the end waits for nothing. A failure is met again then.
    if (inBattle) loadResult().catch(() => {});
  }, [inBattle]);

  function stage(): ReactNode {
    if (view.outcome?.reason === "aborted") return <Aborted view={view} />;
    if (view.seat !== null && (view.phase === "waiting" || view.phase === "placing")) {
      return (
        <PlacementScreen
          game={game}
          seat={view.seat}
          address={address}
          suggestedFleet={suggestedFleet}
        />
      );
    }
    if (view.seat === null || !view.outcome) return <Battle game={game} address={address} />;
    if (replaying) return <Battle game={game} address={address} onShowResult={showResult} />;
    return (
      <Suspense>
        <Result
          game={game}
          seat={view.seat}
          address={address}
          {...debrief}
          onReplay={() => setReplaying(true)}
        />
      </Suspense>
    );
  }

  return (
    <div data-link={game.link}>
      {stage()}
      {wonJustNow && <Celebration />}
      <p role="log" aria-label={t("game.lastMove")} className="sr-only">
        {view.turn || view.outcome ? announcementOf(t, view, movesIn(events)) : ""}
      </p>
    </div>
  );
}

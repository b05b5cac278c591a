"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";
import { useGame } from "@/lib/client/use-game";
import type { ShareAddress } from "@/lib/protocol/site";
import type { Snapshot } from "@/lib/protocol/socket";
import type { Hull, Identity } from "@/lib/rules";
import { ChatProvider } from "../chat/game-chat";
import { Aborted } from "./aborted";
import { Battle } from "./battle";
import { Celebration } from "./celebration";
import { Muster } from "./muster";
import { announcementOf, movesIn } from "./narration";
import { useSignals } from "./use-signals";

interface Props {
  readonly initial: Snapshot;
  readonly me: Identity | null;
  readonly address: ShareAddress;
  /** Made on the server, so that the first picture of the page already has ships. */
  readonly suggestedFleet: readonly Hull[] | null;
}

export function GameScreen({ initial, me, address, suggestedFleet }: Props): ReactNode {
  const game = useGame(initial);
  const { view, events } = game;
  useSignals(game);
  const [wasOver] = useState(view.outcome !== null);
  const wonJustNow = !wasOver && view.seat !== null && view.outcome?.winner === view.seat;

  // On a phone, the button that began or ended the battle can be far below the headline.
  const inBattle = view.phase === "battle";
  const wasInBattle = useRef(inBattle);
  useEffect(() => {
    if (inBattle !== wasInBattle.current) window.scrollTo(0, 0);
    wasInBattle.current = inBattle;
  }, [inBattle]);

  function stage(): ReactNode {
    if (view.outcome?.reason === "aborted") return <Aborted view={view} />;
    if (view.seat !== null && (view.phase === "waiting" || view.phase === "placing")) {
      return (
        <Muster game={game} seat={view.seat} address={address} suggestedFleet={suggestedFleet} />
      );
    }
    return <Battle game={game} address={address} />;
  }

  return (
    <div data-link={game.link}>
      <ChatProvider game={game} me={me}>
        {stage()}
      </ChatProvider>
      {wonJustNow && <Celebration />}
      <p role="log" aria-label="Last move" className="sr-only">
        {view.turn || view.outcome ? announcementOf(view, movesIn(events)) : ""}
      </p>
    </div>
  );
}

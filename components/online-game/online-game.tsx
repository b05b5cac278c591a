"use client";

import type { ReactNode } from "react";
import { ChatProvider } from "@/components/chat/game-chat";
import { GameScreen } from "@/components/game/game-screen";
import { gameReviewSource, useCoaching } from "@/components/review/use-review";
import type { Identity } from "@/lib/protocol/players";
import type { ShareAddress } from "@/lib/protocol/site";
import type { Snapshot } from "@/lib/protocol/socket";
import type { Hull } from "@/lib/rules";
import { useGame } from "./use-game";

interface Props {
  readonly initial: Snapshot;
  readonly me: Identity | null;
  readonly address: ShareAddress;
  readonly suggestedFleet: readonly Hull[] | null;
  readonly wouldBeFirstWin: boolean;
}

/** Gives the game's screens a game that is played on the server, and its chat. */
export function OnlineGame({
  initial,
  me,
  address,
  suggestedFleet,
  wouldBeFirstWin,
}: Props): ReactNode {
  const game = useGame(initial);
  const { id, seat, outcome, players } = game.view;
  const hasFired = seat !== null && Boolean(players[seat]?.shots.length);
  const coaching = useCoaching(gameReviewSource(id), outcome && hasFired ? seat : null);
  return (
    <ChatProvider game={game} me={me}>
      <GameScreen
        game={game}
        address={address}
        suggestedFleet={suggestedFleet}
        debrief={{ coaching, wouldBeFirstWin }}
      />
    </ChatProvider>
  );
}

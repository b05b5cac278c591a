"use client";

import type { ReactNode } from "react";
import { useSafety } from "@/components/people/safety/safety-context";
import { ChatProvider } from "@/components/play/chat/game-chat";
import { GameScreen } from "@/components/play/game/game-screen";
import { gameReviewSource, useCoaching } from "@/components/train/review/use-review";
import type { GameSession } from "@/lib/client/game-session";
import type { Identity } from "@/lib/protocol/players";
import type { ShareAddress } from "@/lib/protocol/site";
import type { Snapshot } from "@/lib/protocol/socket";
import type { ShipPosition } from "@/lib/rules";
import { useGame } from "./use-game";

interface Props {
  readonly initial: Snapshot;
  readonly me: Identity | null;
  readonly address: ShareAddress;
  readonly suggestedFleet: readonly ShipPosition[] | null;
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
  const game = withoutOffersFrom(useSafety().blocked, useGame(initial));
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

/** An offer is in the game's log, so that whoever made it cannot tell that they are blocked. */
function withoutOffersFrom(blocked: readonly string[], game: GameSession): GameSession {
  const { rematch, players, seat } = game.view;
  const offerer = rematch.offeredBy === null ? null : players[rematch.offeredBy];
  if (seat === null || !offerer || !blocked.includes(offerer.handle)) return game;
  return { ...game, view: { ...game.view, rematch: { ...rematch, offeredBy: null } } };
}

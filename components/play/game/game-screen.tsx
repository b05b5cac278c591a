"use client";

import type { ReactNode } from "react";
import type { GameSession } from "@/lib/client/game-session";
import type { ShareAddress } from "@/lib/protocol/site";
import type { ShipPosition } from "@/lib/rules";
import { isTable } from "@/lib/rules";
import { GameFrame } from "./game-frame";
import { GameLinks } from "./game-links";
import type { Debrief } from "./result";
import type { GameSlots } from "./slots";
import {
  Aborted,
  Battle,
  PlacementScreen,
  Rematch,
  Result,
  TableBattle,
  WaitingRoom,
} from "./stages";
import { ArenaClock, TournamentOnward } from "./tournament-link";

interface Props {
  readonly game: GameSession;
  readonly address: ShareAddress;
  /** Made on the server, so that the first picture of the page already has ships. */
  readonly suggestedFleet: readonly ShipPosition[] | null;
  readonly debrief: Debrief;
}

/** A game that is played on the site, at whichever stage it has reached. */
export function GameScreen({ game, address, suggestedFleet, debrief }: Props): ReactNode {
  const { view } = game;
  const slots: GameSlots = {
    afterwards: () =>
      view.origin === "tournament" ? <TournamentOnward view={view} /> : <Rematch game={game} />,
    links: (move, buttons) => (
      <GameLinks game={game} address={address} move={move}>
        {buttons}
      </GameLinks>
    ),
  };

  function stage(): ReactNode {
    if (view.outcome?.reason === "aborted") return <Aborted view={view} />;
    if (isTable(view) && view.phase === "waiting")
      return <WaitingRoom game={game} address={address} />;
    const Boards = isTable(view) ? TableBattle : Battle;
    const hasLeft = view.seat !== null && view.players[view.seat]?.left && !view.outcome;
    if (view.seat === null || view.phase === "battle" || hasLeft)
      return <Boards game={game} slots={slots} />;
    if (view.outcome) return <Result game={game} slots={slots} debrief={debrief} />;
    return (
      <PlacementScreen
        game={game}
        seat={view.seat}
        address={address}
        suggestedFleet={suggestedFleet}
      />
    );
  }

  return (
    <GameFrame game={game}>
      <ArenaClock game={game} />
      {stage()}
    </GameFrame>
  );
}

"use client";

import type { ReactNode } from "react";
import type { z } from "zod";
import { GameReview } from "@/components/train/review/game-review";
import type { ReviewSubject } from "@/components/train/review/subject";
import { answerTo, api } from "@/lib/client/api";
import { rulesForRequest } from "@/lib/client/rules-for-request";
import type { GameRecord } from "@/lib/protocol/game-file";
import type { playedGame } from "@/lib/protocol/played-game";
import type { View, ViewerEvent } from "@/lib/protocol/view";
import { hasWon, seatsIn } from "@/lib/rules";

/** The site replays the game at each asking, so it is asked less often than for one of its own. */
const PAUSE_MS = 1_000;

/** The replay of a game that the site does not keep. The site is sent its fleets and moves for the coach, and no names. */
export default function LocalReview({
  game: { view, events },
  back,
}: {
  game: GameRecord;
  back: ReviewSubject["back"];
}): ReactNode {
  const json = {
    rules: rulesForRequest(view.rules),
    first: view.first,
    teams: view.teams,
    handicap: view.handicap && [...view.handicap],
    fleets: view.players.flatMap((player) =>
      player?.fleet ? [player.fleet.map(({ cells }) => ({ cells: [...cells] }))] : [],
    ),
    moves: events.flatMap((event) => movesFor(view, event)),
  };

  const source = { ask: () => answerTo(api.reviews.$post({ json })), pauseMs: PAUSE_MS };

  return <GameReview view={view} events={events} local={{ source, back }} />;
}

function movesFor(view: View, event: ViewerEvent): z.input<typeof playedGame>["moves"] {
  if (event.type === "left") return event.seats.map((resigns) => ({ resigns }));
  if (event.type === "ended") {
    const lastToResign = seatsIn(view).filter(
      (seat) => !hasWon(view.outcome, seat) && !view.players[seat]?.left,
    );
    return lastToResign.map((resigns) => ({ resigns }));
  }
  if (event.type !== "fired") return [];
  const { target, weapon, cell, direction, shots } = event;
  return [{ target, weapon, direction, cells: cell ? [cell] : shots.map((shot) => shot.cell) }];
}

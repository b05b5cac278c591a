import { useState } from "react";
import { useTranslator } from "#use-translator";
import { answerTo, api, submitTo } from "@/lib/client/api";
import { usePolled } from "@/lib/client/use-polled";
import type { Failure, Problem } from "@/lib/protocol/errors";
import type { TournamentView } from "@/lib/server/features/tournaments/schemas";
import { asShown } from "./tournament-words";

const REFRESH_MS = 2_000;
/** A long match between bots lists thousands of games, and is fetched less often. */
const MORE_MS_A_GAME = 2;

export interface LiveTournament {
  readonly tournament: TournamentView;
  /** For a request that answers with the tournament. */
  readonly act: (
    request: Promise<{ json(): Promise<TournamentView | Failure> }>,
  ) => Promise<Problem | null>;
  readonly adopt: (answer: TournamentView) => void;
}

export function useTournament(initial: TournamentView): LiveTournament {
  const t = useTranslator();
  const [acted, adopt] = useState(initial);
  const [everyMs, setEveryMs] = useState(REFRESH_MS);
  const polled = usePolled(
    () => answerTo(api.tournaments[":id"].$get({ param: { id: initial.id } })),
    initial,
    everyMs,
  );
  const games = polled.pairings.reduce((sum, { gameIds }) => sum + gameIds.length, 0);
  const wantedMs = REFRESH_MS * (1 + Math.floor((games * MORE_MS_A_GAME) / REFRESH_MS));
  if (wantedMs !== everyMs) setEveryMs(wantedMs);
  return {
    tournament: asShown(t, polled.version >= acted.version ? polled : acted),
    adopt,
    act: (request) => submitTo(request, adopt),
  };
}

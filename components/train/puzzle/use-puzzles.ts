import { useEffect, useRef, useState } from "react";
import { answerTo, api } from "@/lib/client/api";
import { playSound } from "@/lib/client/sounds";
import { useAsPlayer } from "@/lib/client/use-as-player";
import { useOnReturn } from "@/lib/client/use-on-return";
import { useStoredJson } from "@/lib/client/use-stored";
import { type Failure, isFailure, type Problem } from "@/lib/protocol/errors";
import { type Cell, EXTRAS, formatCell, type Point } from "@/lib/rules";
import type { PuzzleVerdict, PuzzleView } from "@/lib/server/features/puzzles/schemas";

export interface PuzzleSession {
  readonly puzzle: PuzzleView;
  /** Null until it is answered. */
  readonly verdict: PuzzleVerdict | null;
  /** It differs from the verdict's cell if another tab answered first. */
  readonly picked: Cell | null;
  answer(point: Point): Promise<Problem | null>;
  goOn(): Promise<Problem | null>;
}

const fetchNext = (): Promise<PuzzleView | Failure> =>
  answerTo(api.puzzles.next.$get({ query: { plays: EXTRAS.join() } }));

/** A puzzle whose explanation is being read. It is kept for the tab until the player goes on. */
interface Answered {
  readonly puzzle: PuzzleView;
  readonly verdict: PuzzleVerdict;
  readonly picked: Cell;
  /** Null for a visitor whom this very answer made a guest. */
  readonly solver: string | null;
}

/** `solver` is the player's handle, or null for a visitor. */
export function usePuzzles(initial: PuzzleView, solver: string | null): PuzzleSession {
  const signedIn = solver !== null;
  const asPlayer = useAsPlayer();
  const [open, setOpen] = useState(initial);
  const [kept, setAnswered] = useStoredJson<Answered>("puzzle-answered", "tab");
  const answered = kept && [null, solver].includes(kept.solver) ? kept : null;
  // The new guest takes the answer as theirs, so that whoever comes next is not shown it.
  useEffect(() => {
    if (solver && kept?.solver === null) setAnswered({ ...kept, solver });
  });
  const puzzle = answered?.puzzle ?? open;

  // Back brings a page as it was first drawn, and another tab may have answered meanwhile.
  useOnReturn(async () => {
    if (!signedIn) return;
    const current = await fetchNext();
    if (!isFailure(current)) setOpen(current);
  });

  const coming = useRef<Promise<PuzzleView | Failure> | null>(null);

  async function answer(point: Point): Promise<Problem | null> {
    const request = { param: { id: puzzle.id }, json: { cell: formatCell(point) } };
    const answer = await asPlayer(signedIn, () =>
      answerTo(api.puzzles[":id"].answer.$post(request)),
    );
    if (isFailure(answer)) return answer.error;
    setAnswered({ puzzle, verdict: answer, picked: request.json.cell, solver });
    playSound(answer.right ? "hit" : "miss");
    // Fetched while the reason is being read.
    coming.current = fetchNext();
    return null;
  }

  async function goOn(): Promise<Problem | null> {
    const early = await coming.current;
    const next = early && !isFailure(early) ? early : await fetchNext();
    coming.current = null;
    if (isFailure(next)) return next.error;
    setOpen(next);
    setAnswered(null);
    return null;
  }

  return {
    puzzle,
    verdict: answered?.verdict ?? null,
    picked: answered?.picked ?? null,
    answer,
    goOn,
  };
}

import { useRef, useState } from "react";
import { answerTo, api } from "@/lib/client/api";
import { playSound } from "@/lib/client/sounds";
import { useAsPlayer } from "@/lib/client/use-as-player";
import { useOnReturn } from "@/lib/client/use-on-return";
import { type Failure, isFailure, type Problem } from "@/lib/protocol/errors";
import { type Cell, formatCell, type Point } from "@/lib/rules";
import type { PuzzleVerdict, PuzzleView } from "@/lib/server/features/puzzles/protocol";

export interface PuzzleSession {
  readonly puzzle: PuzzleView;
  /** Null until it is answered. */
  readonly verdict: PuzzleVerdict | null;
  /** It differs from the verdict's cell if another tab answered first. */
  readonly picked: Cell | null;
  answer(point: Point): Promise<Problem | null>;
  goOn(): Promise<Problem | null>;
}

const fetchNext = (): Promise<PuzzleView | Failure> => answerTo(api.puzzles.next.$get());

export function usePuzzles(initial: PuzzleView, signedIn: boolean): PuzzleSession {
  const asPlayer = useAsPlayer();
  const [{ puzzle, verdict }, setState] = useState<Pick<PuzzleSession, "puzzle" | "verdict">>({
    puzzle: initial,
    verdict: null,
  });
  const [picked, setPicked] = useState<Cell | null>(null);

  // Back brings a page as it was first drawn, and another tab may have answered meanwhile.
  useOnReturn(async () => {
    const current = signedIn && (await fetchNext());
    if (current && !isFailure(current))
      setState((state) => (state.verdict ? state : { puzzle: current, verdict: null }));
  });

  const coming = useRef<Promise<PuzzleView | Failure> | null>(null);

  async function answer(point: Point): Promise<Problem | null> {
    const request = { param: { id: puzzle.id }, json: { cell: formatCell(point) } };
    const answer = await asPlayer(signedIn, () =>
      answerTo(api.puzzles[":id"].answer.$post(request)),
    );
    if (isFailure(answer)) return answer.error;
    setPicked(request.json.cell);
    setState({ puzzle, verdict: answer });
    playSound(answer.right ? "hit" : "miss");
    // Fetched while the reason is being read.
    coming.current = fetchNext();
    return null;
  }

  async function goOn(): Promise<Problem | null> {
    const next = await (coming.current ?? fetchNext());
    coming.current = null;
    if (isFailure(next)) return next.error;
    setState({ puzzle: next, verdict: null });
    return null;
  }

  return { puzzle, verdict, picked, answer, goOn };
}

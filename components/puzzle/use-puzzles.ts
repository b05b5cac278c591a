import { useRouter } from "next/navigation";
import { useRef, useState } from "react";
import { answerTo, api } from "@/lib/client/api";
import { reconnect } from "@/lib/client/connection";
import { asPlayer } from "@/lib/client/sign-in";
import { playSound } from "@/lib/client/sounds";
import { type Failure, isFailure, type Problem } from "@/lib/protocol/errors";
import { formatCell, type Point } from "@/lib/rules";
import type { PuzzleVerdict, PuzzleView } from "@/lib/server/features/puzzles/protocol";

export interface PuzzleSession {
  readonly puzzle: PuzzleView;
  /** Null until it is answered. */
  readonly verdict: PuzzleVerdict | null;
  answer(point: Point): Promise<Problem | null>;
  goOn(): Promise<Problem | null>;
}

const fetchNext = (): Promise<PuzzleView | Failure> => answerTo(api.puzzles.next.$get());

export function usePuzzles(initial: PuzzleView, signedIn: boolean): PuzzleSession {
  const router = useRouter();
  const [{ puzzle, verdict }, setState] = useState<Pick<PuzzleSession, "puzzle" | "verdict">>({
    puzzle: initial,
    verdict: null,
  });
  const coming = useRef<Promise<PuzzleView | Failure> | null>(null);

  async function answer(point: Point): Promise<Problem | null> {
    const request = { param: { id: puzzle.id }, json: { cell: formatCell(point) } };
    const { answer, changedIdentity } = await asPlayer(signedIn, () =>
      answerTo(api.puzzles[":id"].answer.$post(request)),
    );
    if (changedIdentity) {
      reconnect();
      router.refresh();
    }
    if (isFailure(answer)) return answer.error;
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

  return { puzzle, verdict, answer, goOn };
}

import { useEffect, useEffectEvent, useState } from "react";
import type { Failure, Problem } from "@/lib/protocol/errors";
import { isFailure } from "@/lib/protocol/errors";

export interface OwnList<T> {
  /** Null for a visitor, and until it has come. */
  readonly list: T | null;
  readonly problem: Problem | null;
  /** Waits for the answer to a change, and reads the list again. */
  change(answering: Promise<object>): Promise<Problem | null>;
}

/** Something that a player keeps on the site. */
export function useOwnList<T extends object>(
  signedIn: boolean,
  read: () => Promise<T | Failure>,
): OwnList<T> {
  const [answer, setAnswer] = useState<T | Failure | null>(null);
  const refresh = async (): Promise<void> => setAnswer(await read());
  const readAtFirst = useEffectEvent(refresh);
  useEffect(() => void (signedIn && readAtFirst()), [signedIn]);

  async function change(answering: Promise<object>): Promise<Problem | null> {
    const sent = await answering;
    if (isFailure(sent)) return sent.error;
    await refresh();
    return null;
  }

  if (answer && isFailure(answer)) return { list: null, problem: answer.error, change };
  return { list: answer, problem: null, change };
}

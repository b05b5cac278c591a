import { Refused } from "./refused";

interface Steps<State> {
  /**
   * Decides, and stores the result unless someone else has changed the state. Gives the new state,
   * or null if nothing was stored. It may throw Refused.
   */
  attempt(state: State): Promise<State | null>;
  /** The state as the database has it now. */
  reload(): Promise<State>;
  isSame(one: State, other: State): boolean;
}

/**
 * How games, hunts and matches change, without a lock and from any process. What we know may be
 * stale, so a refusal, or nothing to do, is the answer only once the state proves to be current.
 */
export async function storeIfUnchanged<State>(
  known: State,
  { attempt, reload, isSame }: Steps<State>,
): Promise<State> {
  for (let state = known; ; ) {
    let refusal: Refused | undefined;
    try {
      const next = await attempt(state);
      if (next) return next;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusal = error;
    }
    const current = await reload();
    if (isSame(current, state)) return refusal ? Promise.reject(refusal) : current;
    state = current;
  }
}

import { useEffect, useState } from "react";
import { recall, remember } from "@/lib/client/storage";
import { formatFleet, type Hull, parseFleet, type Rules, randomFleet } from "@/lib/rules";

const DRAFT_KEY = "fleet-draft";

export function shuffledFleet(rules: Rules): Hull[] {
  return randomFleet(rules, Math.random);
}

/** A layout that is being arranged. The latest one outlives a reload. */
export function useDraft(
  /** Names the game and seat that the draft is for. */
  owner: string,
  initial: () => readonly Hull[],
): [readonly Hull[], (layout: readonly Hull[]) => void] {
  const [layout, setLayout] = useState(initial);
  const [opening] = useState(layout);

  useEffect(() => {
    const [savedOwner, text = ""] = recall(DRAFT_KEY)?.split(":") ?? [];
    const saved = savedOwner === owner ? parseFleet(text) : null;
    if (saved?.length === opening.length) setLayout(saved);
    else save(owner, opening);
  }, [owner, opening]);

  function change(next: readonly Hull[]): void {
    setLayout(next);
    save(owner, next);
  }
  return [layout, change];
}

function save(owner: string, layout: readonly Hull[]): void {
  remember(DRAFT_KEY, `${owner}:${formatFleet(layout)}`);
}

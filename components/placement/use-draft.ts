import { useEffect, useState } from "react";
import { recall, remember } from "@/lib/client/storage";
import { formatFleet, type Hull, parseFleet, type Rules, randomFleet } from "@/lib/rules";

const DRAFTS_KEY = "fleet-drafts";
const DRAFTS_KEPT = 10;

export function shuffledFleet(rules: Rules): Hull[] {
  return randomFleet(rules, Math.random);
}

/** A layout that is being arranged. It outlives a reload. */
export function useDraft(
  /** Names the game and seat that the draft is for. */
  owner: string,
  initial: () => readonly Hull[],
): [readonly Hull[], (layout: readonly Hull[]) => void] {
  const [layout, setLayout] = useState(initial);
  const [opening] = useState(layout);

  useEffect(() => {
    const saved = parseFleet(savedDrafts().find(([key]) => key === owner)?.[1] ?? "");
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
  const others = savedDrafts().filter(([key]) => key !== owner);
  const drafts = [[owner, formatFleet(layout)], ...others].slice(0, DRAFTS_KEPT);
  remember(DRAFTS_KEY, drafts.map((draft) => draft.join(":")).join("\n"));
}

function savedDrafts(): string[][] {
  const lines = recall(DRAFTS_KEY)?.split("\n") ?? [];
  return lines.map((line) => line.split(":"));
}

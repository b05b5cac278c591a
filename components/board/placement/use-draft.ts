import { useEffect, useState } from "react";
import { readStorage, writeStorage } from "@/lib/client/storage";
import { formatFleet, parseFleet, type Rules, randomFleet, type ShipPosition } from "@/lib/rules";

const DRAFTS_KEY = "fleet-drafts";
const DRAFTS_KEPT = 10;

export function shuffledFleet(rules: Rules): ShipPosition[] {
  return randomFleet(rules, Math.random);
}

/** A layout that is being arranged. It outlives a reload. */
export function useDraft(
  /** Names the game and seat that the draft is for. */
  owner: string,
  initial: () => readonly ShipPosition[],
): [readonly ShipPosition[], (layout: readonly ShipPosition[]) => void] {
  const [layout, setLayout] = useState(initial);
  const [opening] = useState(layout);

  useEffect(() => {
    const saved = parseFleet(savedDrafts().find(([key]) => key === owner)?.[1] ?? "");
    if (saved?.length === opening.length) setLayout(saved);
    else save(owner, opening);
  }, [owner, opening]);

  function change(next: readonly ShipPosition[]): void {
    setLayout(next);
    save(owner, next);
  }
  return [layout, change];
}

function save(owner: string, layout: readonly ShipPosition[]): void {
  const others = savedDrafts().filter(([key]) => key !== owner);
  const drafts = [[owner, formatFleet(layout)], ...others].slice(0, DRAFTS_KEPT);
  writeStorage(DRAFTS_KEY, drafts.map((draft) => draft.join(":")).join("\n"));
}

function savedDrafts(): string[][] {
  const lines = readStorage(DRAFTS_KEY)?.split("\n") ?? [];
  return lines.map((line) => line.split(":"));
}

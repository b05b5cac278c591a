import { useMe } from "@/components/site/shell/me";
import { useStoredJson } from "@/lib/client/use-stored";
import type { Cell } from "@/lib/rules";

export type Note = "ship" | "water";
type Notes = Readonly<Record<Cell, Note | undefined>>;

interface NotedBoard {
  readonly board: string;
  /** Null for a visitor, who keeps their notes on becoming a guest. */
  readonly owner: string | null;
  readonly notes: Notes;
}

const BOARDS_KEPT = 100;

/** A player's pencil notes on one board. They never leave this browser. */
export function useNotes(board: string): [Notes, (cell: Cell, note: Note | undefined) => void] {
  const owner = useMe()?.handle ?? null;
  const [stored, store] = useStoredJson<NotedBoard[]>("pencil-notes", "browser");
  const all = stored ?? [];
  const own = all.find((each) => each.board === board && [null, owner].includes(each.owner));
  const notes = own?.notes ?? {};

  function write(cell: Cell, note: Note | undefined): void {
    const changed = { board, owner, notes: { ...notes, [cell]: note } };
    store([changed, ...all.filter((each) => each !== own)].slice(0, BOARDS_KEPT));
  }

  return [notes, write];
}

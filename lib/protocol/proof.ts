import type { Cell } from "@/lib/rules";

/** Why a cell must hold a ship: were it empty, these hits could not all be covered and these ships all placed. */
export interface Proof {
  readonly cell: Cell;
  readonly hits: readonly Cell[];
  readonly ships: readonly string[];
  /** The places in question, as `B2-B5`, if they are few enough to draw. */
  readonly places: readonly string[];
}

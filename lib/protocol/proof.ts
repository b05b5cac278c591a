import type { Cell } from "@/lib/rules";

/** Hits that must be covered, and ships that must be placed. */
export interface ProofNeeds {
  readonly hits: readonly Cell[];
  readonly ships: readonly string[];
}

/** One way to meet a proof's first need, and the needs that could then not be met. */
export interface Case extends ProofNeeds {
  readonly ship: string;
  /** As in a fleet's text, such as `B2-B5`. */
  readonly place: string;
}

/** Why a cell must hold a ship: were it empty, these needs could not all be met. */
export interface Proof extends ProofNeeds {
  readonly cell: Cell;
  /** The counted salvoes that must also be met, numbered from 1. */
  readonly salvoes?: readonly number[];
  /** The places in question, as `B2-B5`, if they are few enough to draw. */
  readonly places: readonly string[];
  /** Where several ships are concerned: the need with the fewest ways, and how each of those fails. */
  readonly split?: { readonly first: ProofNeeds; readonly cases: readonly Case[] };
}

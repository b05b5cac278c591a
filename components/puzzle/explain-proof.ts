import type { Proof } from "@/lib/protocol/proof";
import type { ShipKind } from "@/lib/rules";
import { listOf } from "@/lib/words/formats";
import { shipName } from "@/lib/words/names";
import type { Words } from "@/lib/words/words";

/** Why a cell is sure, in a sentence or two. */
export function explainProof(t: Words, afloat: readonly ShipKind[], proof: Proof): string {
  const { cell } = proof;
  const hits = listOf(t, proof.hits);
  const ships = listOf(
    t,
    proof.ships.map((name) => t("puzzle.theShip", { ship: shipName(t, name) })),
  );
  const [last, another] = afloat;

  if (proof.ships.length === 0) {
    if (last && !another) {
      return t("puzzle.why.lastShip", { ship: shipName(t, last.name), hits, cell });
    }
    return proof.hits.length === 1
      ? t("puzzle.why.oneHit", { hits, cell })
      : t("puzzle.why.severalHits", { hits, cell });
  }
  if (proof.hits.length > 0) {
    return t("puzzle.why.hitsAndShips", { cell, hits, ships });
  }
  return proof.ships.length === 1
    ? t("puzzle.why.oneShip", { ships, cell })
    : t("puzzle.why.severalShips", { ships, cell });
}

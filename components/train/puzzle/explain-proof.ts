import type { Case, Proof, ProofNeeds } from "@/lib/protocol/proof";
import type { ShipKind } from "@/lib/rules";
import { listOf, sentences } from "@/lib/words/formats";
import { shipName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";

/** Why a cell is sure, in a few sentences. */
export function explainProof(t: Translator, afloat: readonly ShipKind[], proof: Proof): string {
  const { cell, split, salvoes } = proof;
  if (salvoes) {
    const numbers = listOf(t, salvoes.map(String));
    const [last, another] = afloat;
    return last && !another
      ? t("puzzle.why.lastShipCounted", {
          ship: shipName(t, last.name),
          numbers,
          count: salvoes.length,
          cell,
        })
      : t("puzzle.why.oneSalvo", { numbers, cell });
  }
  if (split) {
    const count = split.cases.length;
    const first = { ...wordNeeds(t, split.first), cell, count };
    return sentences(
      split.first.hits.length > 0
        ? t("puzzle.why.supposeHit", first)
        : t("puzzle.why.supposeShip", first),
      ...split.cases.map((each) => explainCase(t, each)),
      t("puzzle.why.so", { cell }),
    );
  }
  const facts = { ...wordNeeds(t, proof), cell };
  const [last, another] = afloat;
  if (proof.hits.length === 0) return t("puzzle.why.oneShip", facts);
  return last && !another
    ? t("puzzle.why.lastShip", { ...facts, ship: shipName(t, last.name) })
    : t("puzzle.why.oneHit", facts);
}

function explainCase(t: Translator, each: Case): string {
  const facts = {
    ...wordNeeds(t, each),
    ship: shipName(t, each.ship),
    place: listOf(t, each.place.replace("-", "–").split("+")),
  };
  if (each.hits.length === 0) return t("puzzle.case.ships", facts);
  return each.ships.length === 0 ? t("puzzle.case.hits", facts) : t("puzzle.case.both", facts);
}

function wordNeeds(t: Translator, { hits, ships }: ProofNeeds): { hits: string; ships: string } {
  return {
    hits: listOf(t, hits),
    ships: listOf(
      t,
      ships.map((name) => t("puzzle.theShip", { ship: shipName(t, name) })),
    ),
  };
}

import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ShapedHull } from "@/components/board/drawing/shaped-hull";
import { CELL, Silhouette } from "@/components/board/drawing/silhouette";
import { boundsOf, formatCell, formKey, outlineOf, type ShipKind, sameKind } from "@/lib/rules";
import { factsOf, listOf } from "@/lib/words/formats";
import { shipName } from "@/lib/words/names";
import { artOf } from "./display-of";

type Listed = ShipKind & { readonly sunk?: boolean };

interface Props {
  readonly label: string;
  readonly ships: readonly Listed[];
  readonly className?: string;
}

/** A fleet by name, with its sunken ships as wrecks. Ships of one kind share an entry. */
export function FleetList({ label, ships, className = "" }: Props): ReactNode {
  const kinds = ships.filter(
    (ship, index) => index === ships.findIndex((other) => sameKind(ship, other)),
  );
  return (
    <ul aria-label={label} className={`fleet-list ${className}`}>
      {kinds.map((kind) => (
        <Entry
          key={`${formKey(kind)} ${kind.name}`}
          kind={kind}
          ships={ships.filter((ship) => sameKind(ship, kind))}
        />
      ))}
    </ul>
  );
}

function Entry({ kind, ships }: { kind: ShipKind; ships: readonly Listed[] }): ReactNode {
  const t = useTranslator();
  const afloat = ships.filter((ship) => !ship.sunk).length;
  const { length } = kind;
  const outline = outlineOf(kind);
  const { right, bottom } = boundsOf(outline);
  const facts = { ship: shipName(t, kind.name), length, afloat, count: ships.length };
  const isCounted = ships.length > 1 && afloat > 0;
  const state = isCounted ? "someAfloat" : "afloat";
  const spoken = factsOf(t, [
    t(`fleet.${afloat > 0 ? state : "sunk"}`, facts),
    kind.shape && t("fleet.shape", { cells: listOf(t, outline.map(formatCell)) }),
  ]);
  const look = afloat > 0 ? "afloat" : "sunk";
  return (
    <li data-sunk={afloat === 0}>
      <div role="img" aria-label={spoken}>
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${(right + 1) * CELL} ${(bottom + 1) * CELL}`}
          style={{ width: `${right + 1}em`, height: `${bottom + 1}em` }}
          data-shaped={kind.shape && true}
        >
          {kind.shape ? (
            <ShapedHull points={outline} look={look} />
          ) : (
            <Silhouette art={artOf(kind)} length={length} look={look} />
          )}
        </svg>
        <span className="fleet-name">
          {isCounted ? t("fleet.several", facts) : t("fleet.one", facts)}
        </span>
      </div>
    </li>
  );
}

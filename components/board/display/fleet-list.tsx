import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { CELL, Silhouette } from "@/components/board/drawing/silhouette";
import { type ShipKind, sameKind } from "@/lib/rules";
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
          key={`${kind.length} ${kind.name}`}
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
  const facts = { ship: shipName(t, kind.name), length, afloat, count: ships.length };
  const isCounted = ships.length > 1 && afloat > 0;
  const spoken = afloat > 0 ? t("fleet.afloat", facts) : t("fleet.sunk", facts);
  return (
    <li data-sunk={afloat === 0}>
      <div role="img" aria-label={isCounted ? t("fleet.someAfloat", facts) : spoken}>
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${length * CELL} ${CELL}`}
          style={{ width: `${length}em` }}
        >
          <Silhouette art={artOf(kind)} length={length} look={afloat > 0 ? "afloat" : "sunk"} />
        </svg>
        <span className="fleet-name">
          {isCounted ? t("fleet.several", facts) : t("fleet.one", facts)}
        </span>
      </div>
    </li>
  );
}

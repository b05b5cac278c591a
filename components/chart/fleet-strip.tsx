import type { ReactNode } from "react";
import { useWords } from "#use-words";
import { CELL, Silhouette } from "@/components/board/silhouette";
import type { ShipKind } from "@/lib/rules";
import { shipName } from "@/lib/words/names";
import { artOf } from "./chart-of";

interface Props {
  readonly label: string;
  readonly ships: readonly (ShipKind & { readonly sunk?: boolean })[];
  readonly className?: string;
}

/** A fleet in a row, with its sunken ships struck through. */
export function FleetStrip({ label, ships, className = "" }: Props): ReactNode {
  const t = useWords();
  return (
    <ul aria-label={label} className={`fleet-strip ${className}`}>
      {ships.map(({ name, length, sunk }, index) => {
        const description = t(sunk ? "fleet.sunk" : "fleet.afloat", {
          ship: shipName(t, name),
          length,
        });
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a fleet's order is fixed; names repeat.
          <li key={index} style={{ width: `${length}em` }}>
            <svg role="img" viewBox={`0 0 ${length * CELL} ${CELL}`}>
              <title>{description}</title>
              <g data-ship={sunk ? "sunk" : "afloat"}>
                <Silhouette art={artOf({ name, length })} length={length} />
              </g>
              {sunk && <path className="strike" d={`M3 20H${length * CELL - 3}`} />}
            </svg>
          </li>
        );
      })}
    </ul>
  );
}

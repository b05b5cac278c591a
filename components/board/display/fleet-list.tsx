import type { ReactNode } from "react";
import { useTranslator } from "#use-translator";
import { ShapedHull } from "@/components/board/drawing/shaped-hull";
import { CELL, Silhouette } from "@/components/board/drawing/silhouette";
import { boundsOf, formatCell, formKey, outlineOf, type ShipKind, sameKind } from "@/lib/rules";
import { factsOf, listOf } from "@/lib/words/formats";
import { shipName } from "@/lib/words/names";
import type { Translator } from "@/lib/words/translator";
import { artOf } from "./display-of";

type Listed = ShipKind & { readonly sunk?: boolean };

interface Props {
  readonly label: string;
  readonly ships: readonly Listed[];
  readonly className?: string;
}

/** A fleet in pictures, with its sunken ships as wrecks. Hovering or focusing it shows their names. */
export function FleetList({ label, ships, className = "" }: Props): ReactNode {
  const t = useTranslator();
  const entries = ships
    .filter((ship, index) => index === ships.findIndex((other) => sameKind(ship, other)))
    .map((kind) =>
      entryOf(
        t,
        kind,
        ships.filter((ship) => sameKind(ship, kind)),
      ),
    );
  return (
    <ul
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the focus shows the names.
      tabIndex={0}
      data-names={entries.map(({ name }) => name).join("\n")}
      className={`fleet-list ${className}`}
    >
      {entries.map(({ kind, alike, spoken }) => (
        <li key={`${formKey(kind)} ${kind.name}`}>
          <div role="img" aria-label={spoken}>
            {[...alike.keys()].map((number) => (
              <Picture key={number} ship={alike[number] ?? kind} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

interface Entry {
  readonly kind: ShipKind;
  readonly alike: readonly Listed[];
  readonly name: string;
  readonly spoken: string;
}

function entryOf(t: Translator, kind: ShipKind, alike: readonly Listed[]): Entry {
  const afloat = alike.filter((ship) => !ship.sunk).length;
  const facts = { ship: shipName(t, kind.name), length: kind.length, afloat, count: alike.length };
  const isCounted = alike.length > 1 && afloat > 0;
  const state = isCounted ? "someAfloat" : "afloat";
  const spoken = factsOf(t, [
    t(`fleet.${afloat > 0 ? state : "sunk"}`, facts),
    kind.shape && t("fleet.shape", { cells: listOf(t, outlineOf(kind).map(formatCell)) }),
  ]);
  return { kind, alike, spoken, name: t(isCounted ? "fleet.several" : "fleet.one", facts) };
}

function Picture({ ship }: { ship: Listed }): ReactNode {
  const outline = outlineOf(ship);
  const { right, bottom } = boundsOf(outline);
  const look = ship.sunk ? "sunk" : "afloat";
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${(right + 1) * CELL} ${(bottom + 1) * CELL}`}
      style={{ width: `${right + 1}em`, height: `${bottom + 1}em` }}
    >
      {ship.shape ? (
        <ShapedHull points={outline} look={look} />
      ) : (
        <Silhouette art={artOf(ship)} length={ship.length} look={look} />
      )}
    </svg>
  );
}

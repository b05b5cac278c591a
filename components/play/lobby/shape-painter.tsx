"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useTranslator } from "#use-translator";
import { ShapedHull } from "@/components/board/drawing/shaped-hull";
import type { Point, ShipKind } from "@/lib/rules";
import { formOf, includesPoint, isWithin, LIMITS, orientationsOf, outlineOf } from "@/lib/rules";
import { CellPainter } from "./cell-painter";

/** Any ship of eight cells fits here, one way round or the other. */
const CANVAS = { rows: 4, columns: LIMITS.shapeCells.max };

export function ShapePainter({
  label,
  kind,
  onChange,
}: {
  label: string;
  kind: ShipKind;
  onChange: (kind: ShipKind) => void;
}): ReactNode {
  const t = useTranslator();
  const [points, setPoints] = useState<readonly Point[]>(
    () =>
      [outlineOf(kind), ...orientationsOf(kind)].find((outline) =>
        outline.every((point) => isWithin(CANVAS, point)),
      ) ?? [],
  );

  function draw(drawn: readonly Point[]): void {
    setPoints(drawn);
    if (drawn.length > 0) onChange({ name: kind.name, ...formOf(drawn) });
  }

  return (
    <CellPainter
      label={label}
      display={{ ...CANVAS, ships: [], marks: [] }}
      points={points}
      onChange={draw}
      describe={(point) => (includesPoint(points, point) ? t("editor.partOfShip") : null)}
    >
      {points.length > 0 && <ShapedHull points={points} look="afloat" />}
    </CellPainter>
  );
}

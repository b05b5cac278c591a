import type { Point } from "../1-sea/point";
import { boundsOf, distanceBetween, includesPoint, pointKey } from "../1-sea/point";
import { symmetriesOf } from "../1-sea/symmetry";
import { cached } from "../cached";

/** What a ship looks like from above. Without a shape it is straight. */
export interface ShipForm {
  /** Its number of cells. */
  readonly length: number;
  /** Rows of text with an X for each cell, such as `["XXX", ".X."]`. */
  readonly shape?: readonly string[];
}

/** A form's points as it is written, from the top left. */
export function outlineOf({ length, shape = ["X".repeat(length)] }: ShipForm): Point[] {
  return shape.flatMap((line, row) =>
    [...line].flatMap((sign, column) => (sign === "X" ? { row, column } : [])),
  );
}

/** The form that some points make. Points in an unbroken line make a straight ship. */
export function formOf(points: readonly Point[]): ShipForm {
  const { length } = points;
  const shape = rowsOf(points);
  const isLine = /^X*$/.test(shape.join("")) && (shape.length <= 1 || shape.length === length);
  return isLine ? { length } : { length, shape };
}

/** Each way that a form can be turned and mirrored, once, as its points from the top left. */
export const orientationsOf: (form: ShipForm) => readonly (readonly Point[])[] = cached(
  256,
  ({ length, shape }) => `${shape ?? length}`,
  (form) => {
    const drawings = symmetriesOf(ANY_SQUARE).map((move) => rowsOf(outlineOf(form).map(move)));
    return [...new Set(drawings.map((rows) => rows.join()))]
      .sort()
      .reverse()
      .map((text) => outlineOf({ length: form.length, shape: text.split(",") }));
  },
);

const ANY_SQUARE = { rows: 1, columns: 1 };

/** Equal for two forms exactly when one can be turned or mirrored into the other. */
export function formKey(form: ShipForm): string {
  return form.shape ? `${orientationsOf(form)[0]?.map(pointKey)}` : `${form.length}`;
}

/** Whether each point can be reached from every other through their sides. */
export function isJoined(points: readonly Point[]): boolean {
  const reached = new Set(points.slice(0, 1));
  for (const from of reached) {
    for (const point of points) if (distanceBetween(from, point) === 1) reached.add(point);
  }
  return reached.size === points.length;
}

function rowsOf(points: readonly Point[]): string[] {
  const { top, left, bottom, right } = boundsOf(points);
  const signAt = (point: Point): string => (includesPoint(points, point) ? "X" : ".");
  return Array.from({ length: bottom - top + 1 }, (_, down) =>
    Array.from({ length: right - left + 1 }, (_, across) =>
      signAt({ row: top + down, column: left + across }),
    ).join(""),
  );
}

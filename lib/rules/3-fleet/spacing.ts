import type { Point } from "../1-sea/point";
import type { Spacing } from "../2-setup/rules";
import { bowOf, type Hull } from "./ship";

/** The rectangle of cells that a hull takes up. */
export interface Extent {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export type Contact = "overlap" | "side" | "corner" | "none";

const FORBIDDEN: Record<Spacing, readonly Contact[]> = {
  touching: ["overlap"],
  corners: ["overlap", "side"],
  apart: ["overlap", "side", "corner"],
};

export function extentOf(hull: Hull): Extent {
  const bow = bowOf(hull);
  return {
    top: Math.min(hull.at.row, bow.row),
    left: Math.min(hull.at.column, bow.column),
    bottom: Math.max(hull.at.row, bow.row),
    right: Math.max(hull.at.column, bow.column),
  };
}

export function extentOfPoint({ row, column }: Point): Extent {
  return { top: row, left: column, bottom: row, right: column };
}

export function contactBetween(a: Extent, b: Extent): Contact {
  const rowsApart = Math.max(a.top - b.bottom, b.top - a.bottom, 0);
  const columnsApart = Math.max(a.left - b.right, b.left - a.right, 0);
  if (rowsApart > 1 || columnsApart > 1) return "none";
  if (rowsApart === 1 && columnsApart === 1) return "corner";
  return rowsApart + columnsApart === 1 ? "side" : "overlap";
}

export function tooClose(spacing: Spacing, a: Extent, b: Extent): boolean {
  const contact = contactBetween(a, b);
  return contact !== "none" && FORBIDDEN[spacing].includes(contact);
}

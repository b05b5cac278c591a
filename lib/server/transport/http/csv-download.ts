import { z } from "zod";

const AS_TEXT = { description: "Done", content: { "text/csv": { schema: z.string() } } };

/** Describes a route's answer as a CSV file. */
export function asCsv<Route extends { responses: object }>(
  route: Route,
): Omit<Route, "responses"> & { responses: { 200: typeof AS_TEXT } } {
  return { ...route, responses: { ...route.responses, 200: AS_TEXT } };
}

export function csvHeaders(name: string): Record<string, string> {
  return {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="${name}.csv"`,
  };
}

import { z } from "zod";
import { refused } from "@/lib/server/platform/refused";

// A misspelt field must not be dropped in silence, which would do half of what was asked.

/** The fields that a request's schema reads, or null if it lets others pass. */
export function fieldsOf(schema: z.core.$ZodType | undefined): string[] | null {
  if (schema instanceof z.ZodPipe) return fieldsOf(schema.def.in);
  if (!(schema instanceof z.ZodObject)) return [];
  return schema.def.catchall instanceof z.ZodUnknown ? null : Object.keys(schema.shape);
}

/** A field that is null asks for nothing, so it may have any name. */
export function refuseUnknownFields(sent: unknown, known: readonly string[] | null): void {
  if (!known || typeof sent !== "object" || sent === null || Array.isArray(sent)) return;
  const [field] =
    Object.entries(sent).find(([name, value]) => value !== null && !known.includes(name)) ?? [];
  if (field === undefined) return;
  const params = { why: "unknown_field", known: [...new Set(known)].join(", ") || "none" } as const;
  throw refused("invalid_request", params, { field: field.slice(0, 100) });
}

/** A parameter that begins with "_" is the usual way round a cache. */
export function refuseUnknownParameters(
  query: Record<string, string>,
  known: readonly string[] | null,
): void {
  const meant = Object.entries(query).filter(([name]) => !name.startsWith("_"));
  refuseUnknownFields(Object.fromEntries(meant), known);
}

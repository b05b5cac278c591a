import type { Page } from "@/lib/protocol/site";
import type { Sql } from "./database";
import { sql } from "./database";

export const PAGE_SIZE = 20;

/** Reads one row more than a page shows, to learn whether there is another. */
export async function readPage<Item>(
  number: number,
  read: (rows: { skip: number; take: number }) => Promise<Item[]>,
  size = PAGE_SIZE,
): Promise<Page<Item>> {
  const items = await read({ skip: (number - 1) * size, take: size + 1 });
  return { items: items.slice(0, size), number, hasMore: items.length > size };
}

/** For LIKE, which would take some characters as wildcards. Blank if nothing is left to look for. */
export function asSearchText(typed: string): string {
  return typed

    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\%_]/g, "\\$&");
}

/**
 * Whether a column fits a pattern made of `asSearchText`, whatever its case and accents. A database
 * in SQL_ASCII takes all text for ASCII, and so matches accents only as they were typed.
 */
export function isLike(column: Sql, pattern: string): Sql {
  const unaccented = pattern.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return sql`(${column} ILIKE ${pattern} OR CASE WHEN octet_length(${column}) = length(${column}) THEN ${column}
    ELSE regexp_replace(normalize(${column}, NFD), '[\\u0300-\\u036f]', '', 'g') END ILIKE ${unaccented})`;
}

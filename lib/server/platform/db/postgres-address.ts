import type pg from "pg";

export interface PostgresAddress {
  readonly config: pg.ClientConfig;
  /** From Prisma's `?schema=`. Without it, the search path decides. */
  readonly schema: string | null;
}

/** Reads DATABASE_URL as psql and Prisma do, which is not how pg does by itself. */
export function readPostgresAddress(url: string): PostgresAddress {
  const [place, ...queries] = url.split("?");
  const query = new URLSearchParams(queries.join("?"));
  const schema = query.get("schema") || null;
  const searchPath = schema ? quoted(schema) : query.get("search_path");
  if (searchPath) {
    const option = `-c search_path=${searchPath.replace(/[\\ ]/g, "\\$&")}`;
    query.set("options", `${query.get("options") ?? ""} ${option}`.trim());
  }
  // pg would check the certificate, where these two modes ask only for encryption.
  const onlyEncrypts = ["require", "prefer"].includes(query.get("sslmode") ?? "");
  if (onlyEncrypts && query.get("sslaccept") !== "strict") query.set("uselibpqcompat", "true");
  const search = query.toString().replaceAll("+", "%20");
  return { config: { connectionString: search ? `${place}?${search}` : place }, schema };
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

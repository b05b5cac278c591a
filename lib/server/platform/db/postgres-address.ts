import { existsSync } from "node:fs";

export interface PostgresAddress {
  /** The ways to connect, in the order in which to try them. */
  readonly connectionStrings: readonly string[];
  /** From Prisma's `?schema=`. Without it, the search path decides. */
  readonly schema: string | null;
  /** Null leaves the role's own. */
  readonly searchPath: string | null;
}

/** pg has no mode that falls back, so these are two attempts each. */
const MODES_TO_TRY = new Map([
  ["prefer", ["require", "disable"]],
  ["allow", ["disable", "require"]],
]);

/** Where Debian, Red Hat, and Alpine or macOS keep the authorities that the system trusts. */
const SYSTEM_AUTHORITIES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/cert.pem",
];

/** Reads DATABASE_URL as psql and Prisma do, which is not how pg does by itself. */
export function readPostgresAddress(url: string): PostgresAddress {
  const [place = "", ...queries] = url.split("?");
  const query = new URLSearchParams(queries.join("?"));
  if (query.get("sslrootcert") === "system") trustSystemAuthorities(query);
  const mode = query.get("sslmode") ?? "";
  const connectionStrings = (MODES_TO_TRY.get(mode) ?? [mode]).map((each) => {
    if (each) query.set("sslmode", each);
    // pg would check the certificate, where this mode asks only for encryption.
    if (each === "require" && query.get("sslaccept") !== "strict")
      query.set("uselibpqcompat", "true");
    const search = query.toString().replaceAll("+", "%20");
    return search ? `${place}?${search}` : place;
  });
  const schema = query.get("schema") || null;
  const searchPath = schema ? quoted(schema) : query.get("search_path");
  return { connectionStrings, schema, searchPath };
}

/** Anyone can get a certificate from a public authority, so the host's name is always checked. */
function trustSystemAuthorities(query: URLSearchParams): void {
  const files = [process.env.SSL_CERT_FILE ?? "", ...SYSTEM_AUTHORITIES];
  const file = files.find((each) => existsSync(each));
  query.set("sslmode", "verify-full");
  // With no such file, as on Windows, Node's own list stands in.
  if (file) query.set("sslrootcert", file);
  else query.delete("sslrootcert");
}

export function quoted(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

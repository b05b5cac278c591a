import { resolve } from "node:path";
import { z } from "zod";
import { StartError } from "./start-error";

interface OAuthClient {
  readonly clientId: string;
  readonly clientSecret: string;
}

export interface Settings {
  readonly port: number;
  /** Undefined listens on every address. */
  readonly host: string | undefined;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  /** An origin, with no trailing slash. */
  readonly publicUrl: string | undefined;
  readonly trustProxy: boolean;
  readonly claimMs: number;
  readonly computerPauseMs: number;
  readonly rateLimits: boolean;
  readonly github: OAuthClient | undefined;
  readonly oidc: (OAuthClient & { readonly issuer: string; readonly name: string }) | undefined;
}

export type Environment = Readonly<Record<string, string | undefined>>;

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `a whole number from ${min} to ${max}`;
  const inRange = z.number().min(min, error).max(max, error);
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(inRange);
}

const siteOrigin = z
  .url({
    protocol: /^https?$/,
    abort: true,
    error: "an address such as https://battleship.example.org",
  })
  .transform((text) => new URL(text))
  .refine((url) => url.href === `${url.origin}/`, "an address with no path")
  .transform((url) => url.origin);

const environmentSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default("battleship-data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "a postgresql:// address")
    .optional(),
  PUBLIC_URL: siteOrigin.optional(),
  TRUST_PROXY: z.stringbool("true or false").default(false),
  CLAIM_SECONDS: wholeNumber(1, 3600).default(30),
  COMPUTER_PAUSE_MS: wholeNumber(0, 60_000).default(700),
  RATE_LIMITS: z.stringbool("on or off").default(true),
  GITHUB_ID: z.string().optional(),
  GITHUB_SECRET: z.string().optional(),
  OIDC_ISSUER: z.url({ protocol: /^https?$/, error: "the provider's address" }).optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().default("single sign-on"),
});

export function readSettings(environment: Environment): Settings {
  const given = Object.entries(environment).map(([name, text]) => [
    name,
    text?.trim() || undefined,
  ]);
  const parsed = environmentSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const name = String(issue?.path[0]);
    // A database address holds a password.
    const value = name === "DATABASE_URL" ? "" : `, not "${environment[name]}"`;
    throw new StartError(`${name} must be ${issue?.message}${value}.`);
  }
  const { data } = parsed;
  const github = allOrNone(data, "GITHUB_ID", "GITHUB_SECRET");
  const oidc = allOrNone(data, "OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET");
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.PUBLIC_URL,
    trustProxy: data.TRUST_PROXY,
    claimMs: data.CLAIM_SECONDS * 1000,
    computerPauseMs: data.COMPUTER_PAUSE_MS,
    rateLimits: data.RATE_LIMITS,
    github: github && { clientId: github.GITHUB_ID, clientSecret: github.GITHUB_SECRET },
    oidc: oidc && {
      issuer: oidc.OIDC_ISSUER.replace(/\/$/, ""),
      clientId: oidc.OIDC_CLIENT_ID,
      clientSecret: oidc.OIDC_CLIENT_SECRET,
      name: data.OIDC_NAME,
    },
  };
}

function allOrNone<Name extends string>(
  values: Partial<Record<NoInfer<Name>, string>>,
  ...names: Name[]
): Record<Name, string> | undefined {
  const given = names.find((name) => values[name]);
  const missing = names.find((name) => !values[name]);
  if (given && missing) throw new StartError(`${missing} must be set along with ${given}.`);
  return given && (values as Record<Name, string>);
}

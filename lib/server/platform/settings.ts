import { BlockList, isIP } from "node:net";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { z } from "zod";
import { CHAT_LEVELS, type ChatLevel } from "@/lib/protocol/preferences";
import { StartError } from "./start-error";

interface OAuthClient {
  readonly clientId: string;
  readonly clientSecret: string;
}

export interface Proxies {
  /** How many stand between a visitor and the site. */
  readonly count: number;
  /** The addresses from which the nearest one connects. */
  readonly nearest: BlockList;
}

export interface Settings {
  readonly port: number;
  /** Undefined listens on every address. */
  readonly host: string | undefined;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  /** An origin, with no trailing slash. */
  readonly publicUrl: string | undefined;
  /** Undefined if visitors come straight to the site. */
  readonly proxies: Proxies | undefined;
  readonly claimMs: number;
  readonly computerPauseMs: number;
  readonly rateLimits: boolean;
  /** Push services to allow beside the browsers' own. */
  readonly pushOrigins: readonly string[];
  /** The most chat that anyone on the site gets. */
  readonly chat: ChatLevel;
  /** Whether the site is closed to all but accounts, their bots and sheltered players. */
  readonly membersOnly: boolean;
  /** The outside providers whose users need no invitation there. */
  readonly vouchedBy: readonly string[];
  readonly siteName: string | undefined;
  readonly contact: string | undefined;
  /** The host's own rules, shown beside the standard ones. */
  readonly houseRules: string | undefined;
  /** Undefined if the site makes no daily backups. */
  readonly backups: { readonly folder: string; readonly keep: number } | undefined;
  readonly metricsToken: string | undefined;
  readonly jsonOnly: boolean;
  readonly github: (OAuthClient & { readonly url: string }) | undefined;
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

export const GITHUB_COM = "https://github.com";
const MOST_PROXIES = 10;

const LOOPBACK = ["127.0.0.0/8", "::1"];

const proxyCount = z.union([z.stringbool().transform(Number), wholeNumber(0, MOST_PROXIES)]);
const addressRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

function listIn(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

function addressList(ranges: readonly string[]): BlockList {
  const list = new BlockList();
  for (const [address = "", bits] of ranges.map((range) => range.split("/"))) {
    const family = isIP(address) === 6 ? "ipv6" : "ipv4";
    if (bits) list.addSubnet(address, Number(bits), family);
    else list.addAddress(address, family);
  }
  return list;
}

/** A count, addresses, or both: `2`, `10.0.0.5` or `2, 10.0.0.0/24`. */
const proxies = z.string().transform((text, context): Proxies | undefined => {
  const entries = listIn(text);
  const ranges = entries.filter((entry) => addressRange.safeParse(entry).success);
  const others = entries.filter((entry) => !ranges.includes(entry));
  const { data: count } = proxyCount.safeParse(others.join() || "1");
  if (count === undefined)
    context.addIssue(`true, false, a number of proxies up to ${MOST_PROXIES}, or their addresses`);
  return count ? { count, nearest: addressList(ranges.length > 0 ? ranges : LOOPBACK) } : undefined;
});

const environmentSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default("battleship-data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "a postgresql:// address")
    .optional(),
  PUBLIC_URL: siteOrigin.optional(),
  TRUST_PROXY: proxies.optional(),
  CLAIM_SECONDS: wholeNumber(1, 3600).default(30),
  COMPUTER_PAUSE_MS: wholeNumber(0, 60_000).default(700),
  RATE_LIMITS: z.stringbool("on or off").default(true),
  PUSH_ORIGINS: z.string().transform(listIn).pipe(z.array(siteOrigin)).default([]),
  CHAT: z.string().toLowerCase().pipe(z.enum(CHAT_LEVELS, "on, phrases or off")).default("on"),
  ACCESS: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["open", "members"], "open or members"))
    .default("open"),
  VOUCHED_BY: z
    .string()
    .toLowerCase()
    .transform(listIn)
    .pipe(z.array(z.enum(["oidc", "github"], "oidc, github or both")))
    .default([]),
  SITE_NAME: z.string().max(40, "at most 40 characters").optional(),
  CONTACT: z.string().optional(),
  HOUSE_RULES: z.string().optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_KEEP: wholeNumber(0, 10_000).default(7),
  METRICS_TOKEN: z.string().optional(),
  LOG_FORMAT: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["text", "json"], "text or json"))
    .default("text"),
  GITHUB_ID: z.string().optional(),
  GITHUB_SECRET: z.string().optional(),
  GITHUB_URL: siteOrigin.default(GITHUB_COM),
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
  const dataDir = folderAt(data.DATA_DIR);
  const backupDir = data.BACKUP_DIR ?? (data.DATABASE_URL ? undefined : join(dataDir, "backups"));
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir,
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.PUBLIC_URL,
    proxies: data.TRUST_PROXY,
    claimMs: data.CLAIM_SECONDS * 1000,
    computerPauseMs: data.COMPUTER_PAUSE_MS,
    rateLimits: data.RATE_LIMITS,
    pushOrigins: data.PUSH_ORIGINS,
    chat: data.CHAT,
    membersOnly: data.ACCESS === "members",
    vouchedBy: data.VOUCHED_BY,
    siteName: data.SITE_NAME,
    contact: data.CONTACT,
    houseRules: data.HOUSE_RULES,
    backups:
      backupDir && data.BACKUP_KEEP > 0
        ? { folder: folderAt(backupDir), keep: data.BACKUP_KEEP }
        : undefined,
    metricsToken: data.METRICS_TOKEN,
    jsonOnly: data.LOG_FORMAT === "json",
    github: github && {
      clientId: github.GITHUB_ID,
      clientSecret: github.GITHUB_SECRET,
      url: data.GITHUB_URL,
    },
    oidc: oidc && {
      issuer: oidc.OIDC_ISSUER.replace(/\/$/, ""),
      clientId: oidc.OIDC_CLIENT_ID,
      clientSecret: oidc.OIDC_CLIENT_SECRET,
      name: data.OIDC_NAME,
    },
  };
}

/** A shell expands `~`, but not in a settings file or in `--data-dir=~/games`. */
function folderAt(path: string): string {
  return resolve(path.replace(/^~(?=$|[\\/])/, () => homedir()));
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

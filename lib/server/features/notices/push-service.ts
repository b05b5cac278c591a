import { createECDH, createHmac } from "node:crypto";
import { LRUCache } from "lru-cache";
import { generateRequestDetails, getVapidHeaders } from "web-push";
import { DAY_MS } from "@/lib/protocol/days";
import type { PushMessage } from "@/lib/protocol/notice";
import type { Needs } from "@/lib/server/games";
import { reachOf } from "@/lib/server/platform/addresses";
import { reasonOf } from "@/lib/server/platform/start-error";

/** Chromium and Chrome's test channels use jmt17.google.com. */
const BROWSERS_SERVICES =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|(.+\.)?(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
/** A browser writes its address in ASCII, so the route's longest one fits the table's index. */
const PRINTABLE_ASCII = /^[!-~]+$/;

const ANSWER_TIMEOUT_MS = 10_000;
/** How long a service keeps a push for a device that is off. The most is that of a turn or a notice. */
const LIFETIME_MS = { least: 60_000, most: 14 * DAY_MS } as const;
const RETRY_MS = { least: 1_000, usual: 30_000, most: 60 * 60_000 } as const;
/** Apple asks for no new token within an hour. Each is good for 12. */
const TOKEN_REUSE_MS = 6 * 60 * 60_000;
const LONGEST_LOGGED_REASON = 200;

export interface Subscription {
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  readonly siteOrigin: string;
  readonly language: string;
}

export interface Push {
  readonly message: PushMessage;
  /** When it stops being of use, in epoch ms. */
  readonly deadline: number | null;
}

export type Delivery = "sent" | "refused" | "gone" | { readonly retryInMs: number };

interface Answer {
  /** 0 if no answer came. */
  readonly status: number;
  readonly reason: string;
  readonly retryAfter?: string | null;
}

/** Talks to the browsers' push services. */
export class PushService {
  readonly publicKey: string;
  readonly #privateKey: string;
  readonly #tokens = new LRUCache<string, { header: string; madeAt: number }>({ max: 100 });
  readonly #underWay = new Set<AbortController>();
  #isStopped = false;

  /** The keys follow from the site's secret, so every process and every restored backup has the same. */
  constructor(
    secret: string,
    private readonly extraOrigins: readonly string[],
    private readonly needs: Needs<"clock" | "log">,
  ) {
    const privateKey = createHmac("sha256", secret).update("push key").digest();
    const pair = createECDH("prime256v1");
    pair.setPrivateKey(privateKey);
    this.publicKey = pair.getPublicKey("base64url");
    this.#privateKey = privateKey.toString("base64url");
  }

  /** A visitor names the address, and the server must not be made to post just anywhere. */
  allows(endpoint: string): boolean {
    if (!PRINTABLE_ASCII.test(endpoint) || !URL.canParse(endpoint)) return false;
    const { protocol, host, origin, username, password } = new URL(endpoint);
    if (username || password) return false;
    return (
      (protocol === "https:" && BROWSERS_SERVICES.test(host)) || this.extraOrigins.includes(origin)
    );
  }

  async send(subscription: Subscription, push: Push): Promise<Delivery> {
    const { endpoint } = subscription;
    if (!this.allows(endpoint)) return "gone";
    const request = this.#requestFor(subscription, push);
    const { status, reason, retryAfter } = await this.#post(endpoint, request);
    if (status >= 200 && status < 300) return "sent";
    if (status === 404 || status === 410) return "gone";
    const { log, clock } = this.needs;
    log.warn({ service: new URL(endpoint).origin, status, reason }, "A push was not taken.");
    // If the first try arrived after all, the second only takes its place: they have one tag.
    const mayPass = status === 0 || status === 429 || status >= 500;
    return mayPass ? { retryInMs: within(RETRY_MS, waitIn(retryAfter, clock())) } : "refused";
  }

  stop(): void {
    this.#isStopped = true;
    for (const request of this.#underWay) request.abort(new Error("The site is stopping."));
  }

  #requestFor(
    { endpoint, p256dh, auth, siteOrigin }: Subscription,
    { message, deadline }: Push,
  ): RequestInit {
    const lifetimeMs = within(LIFETIME_MS, (deadline ?? Infinity) - this.needs.clock());
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(message),
      { TTL: Math.ceil(lifetimeMs / 1000), topic: message.tag, urgency: "high" },
    );
    const Authorization = this.#token(new URL(endpoint).origin, subjectFor(siteOrigin));
    return { method: "POST", headers: { ...headers, Authorization }, body: new Uint8Array(body) };
  }

  #token(audience: string, subject: string): string {
    const [key, now] = [`${audience} ${subject}`, this.needs.clock()];
    const kept = this.#tokens.get(key);
    if (kept && Math.abs(now - kept.madeAt) < TOKEN_REUSE_MS) return kept.header;
    const made = getVapidHeaders(audience, subject, this.publicKey, this.#privateKey, "aes128gcm");
    this.#tokens.set(key, { header: made.Authorization, madeAt: now });
    return made.Authorization;
  }

  async #post(endpoint: string, request: RequestInit): Promise<Answer> {
    if (this.#isStopped) return { status: 0, reason: "The site is stopping." };
    // Node 20 can collect an `AbortSignal.timeout` that only `AbortSignal.any` holds.
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(new Error("No answer.")), ANSWER_TIMEOUT_MS);
    this.#underWay.add(controller);
    try {
      const { signal } = controller;
      const response = await fetch(endpoint, { ...request, redirect: "manual", signal });
      const reason = (await response.text()).slice(0, LONGEST_LOGGED_REASON);
      return { status: response.status, reason, retryAfter: response.headers.get("retry-after") };
    } catch (error) {
      return { status: 0, reason: reasonOf(Object(error).cause ?? error) };
    } finally {
      clearTimeout(timer);
      this.#underWay.delete(controller);
    }
  }
}

function within({ least, most }: { least: number; most: number }, value: number): number {
  return Math.min(Math.max(value, least), most);
}

/** `Retry-After` is a number of seconds, or a date. */
function waitIn(retryAfter: string | null | undefined, now: number): number {
  const text = retryAfter ?? "";
  const waitMs = /^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - now;
  return Number.isNaN(waitMs) ? RETRY_MS.usual : waitMs;
}

/** Tells a service who is sending. Apple's refuses a local name, and all refuse plain HTTP. */
function subjectFor(siteOrigin: string): string {
  const isPublic = siteOrigin.startsWith("https:") && reachOf(siteOrigin) === "internet";
  return isPublic ? siteOrigin : "mailto:battleship@example.org";
}

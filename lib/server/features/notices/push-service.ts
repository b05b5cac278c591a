import { createECDH, createHmac } from "node:crypto";
import { generateRequestDetails } from "web-push";
import type { PushMessage } from "@/lib/protocol/notice";
import type { Log } from "@/lib/server/platform/log";

const BROWSERS_SERVICES =
  /^(fcm\.googleapis\.com|(.+\.)?(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

const ANSWER_TIMEOUT_MS = 10_000;
/** A service keeps a push this long for a device that is off. */
const LIFETIME_SECONDS = 24 * 60 * 60;
const RETRY_SECONDS = { usual: 30, most: 60 * 60 } as const;

export interface Subscription {
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  readonly siteOrigin: string;
  readonly language: string;
}

/** With no answer a push may have arrived, so it is "lost" and never sent again. */
export type Delivery = "sent" | "lost" | "gone" | { readonly retryInMs: number };

/** Talks to the browsers' push services. */
export class PushService {
  readonly publicKey: string;
  readonly #privateKey: string;
  readonly #stopping = new AbortController();

  /** The keys follow from the site's secret, so every process and every restored backup has the same. */
  constructor(
    secret: string,
    private readonly extraOrigins: readonly string[],
    private readonly log: Log,
  ) {
    const privateKey = createHmac("sha256", secret).update("push key").digest();
    const pair = createECDH("prime256v1");
    pair.setPrivateKey(privateKey);
    this.publicKey = pair.getPublicKey("base64url");
    this.#privateKey = privateKey.toString("base64url");
  }

  /** A visitor names the address, and the server must not be made to post just anywhere. */
  allows(endpoint: string): boolean {
    if (!URL.canParse(endpoint)) return false;
    const { protocol, host, origin, username, password } = new URL(endpoint);
    if (username || password) return false;
    return (
      (protocol === "https:" && BROWSERS_SERVICES.test(host)) || this.extraOrigins.includes(origin)
    );
  }

  async send(
    { endpoint, p256dh, auth, siteOrigin }: Subscription,
    message: PushMessage,
  ): Promise<Delivery> {
    if (!this.allows(endpoint)) return "gone";
    const vapidDetails = {
      subject: subjectFor(siteOrigin),
      publicKey: this.publicKey,
      privateKey: this.#privateKey,
    };
    const options = {
      vapidDetails,
      TTL: LIFETIME_SECONDS,
      topic: message.tag,
      urgency: "high",
    } as const;
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(message),
      options,
    );
    const signal = AbortSignal.any([this.#stopping.signal, AbortSignal.timeout(ANSWER_TIMEOUT_MS)]);
    const response = await fetch(endpoint, {
      method: "POST",
      headers,
      body: new Uint8Array(body),
      redirect: "manual",
      signal,
    }).catch(() => null);
    await response?.body?.cancel().catch(() => {});

    const status = response?.status ?? 0;
    if (response?.ok) return "sent";
    if (status === 404 || status === 410) return "gone";
    this.log.warn({ service: new URL(endpoint).origin, status }, "A push was not taken.");
    if (status !== 429 && status !== 503) return "lost";
    const seconds = Number(response?.headers.get("retry-after")) || RETRY_SECONDS.usual;
    return { retryInMs: 1000 * Math.min(seconds, RETRY_SECONDS.most) };
  }

  stop(): void {
    this.#stopping.abort();
  }
}

/** Tells a service who is sending. Apple's refuses localhost, and all refuse plain HTTP. */
function subjectFor(siteOrigin: string): string {
  const { protocol, hostname } = new URL(siteOrigin);
  return protocol === "https:" && hostname !== "localhost"
    ? siteOrigin
    : "mailto:battleship@example.org";
}

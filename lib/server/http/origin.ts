import type { IncomingMessage } from "node:http";
import type { Settings } from "../site/settings";

type OriginSettings = Pick<Settings, "publicUrl" | "trustProxy">;

/**
 * Rewrites the forwarded headers to say where the visitor believes they are. Next and next-auth
 * trust these headers, so what a visitor sends in them is kept only behind a trusted proxy.
 */
export function settleForwardedHeaders(
  { headers, socket }: Pick<IncomingMessage, "headers" | "socket">,
  { publicUrl, trustProxy }: OriginSettings,
): void {
  const forwarded = (name: string): string | undefined =>
    trustProxy ? headers[`x-forwarded-${name}`]?.toString().split(",")[0]?.trim() : undefined;
  const named = forwarded("host") ?? headers.host ?? "";
  const host =
    /^[\w.:[\]-]+$/.test(named) && URL.canParse(`http://${named}`)
      ? new URL(`http://${named}`).host
      : "localhost";
  const secure = forwarded("proto") === "https" || publicUrl === `https://${host}`;
  // A proxy adds the address it saw to the end. What comes before is the visitor's own word.
  const lastHop = headers["x-forwarded-for"]?.toString().split(",").at(-1)?.trim();
  headers["x-forwarded-for"] = (trustProxy && lastHop) || (socket.remoteAddress ?? "unknown");
  headers["x-forwarded-host"] = host;
  headers["x-forwarded-proto"] = secure ? "https" : "http";
}

// These two read what `settleForwardedHeaders` wrote.

export function visitorAddress(headers: Pick<Headers, "get">): string {
  return headers.get("x-forwarded-for") ?? "unknown";
}

export function visitedOrigin(headers: Pick<Headers, "get">): string {
  return `${headers.get("x-forwarded-proto")}://${headers.get("x-forwarded-host")}`;
}

/** Whether a browser sent this from another site's page. Programs send no Origin. */
export function isForeign(
  origin: string | undefined,
  visitedHost: string | undefined,
  { publicUrl }: OriginSettings,
): boolean {
  if (origin === undefined || origin === publicUrl) return false;
  return !URL.canParse(origin) || new URL(origin).host !== visitedHost;
}

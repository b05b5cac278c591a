import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import type { Settings } from "@/lib/server/platform/settings";

type OriginSettings = Pick<Settings, "publicUrl" | "proxies">;

/** Whoever reaches the port without passing the proxy has none in front of them. */
function proxiesBefore(peer: string | undefined, proxies: Settings["proxies"]): number {
  const isProxy = peer && proxies?.nearest.check(peer, peer.includes(":") ? "ipv6" : "ipv4");
  return proxies && isProxy ? proxies.count : 0;
}

/**
 * Rewrites the forwarded headers to say where the visitor believes they are. Next and next-auth
 * trust these headers, so what they hold is kept only if it came from the proxy.
 */
export function normaliseForwardedHeaders(
  { headers, socket }: Pick<IncomingMessage, "headers" | "socket">,
  { publicUrl, proxies }: OriginSettings,
): void {
  const trustedProxies = proxiesBefore(socket.remoteAddress, proxies);
  const forwarded = (name: string): string | undefined =>
    trustedProxies > 0
      ? headers[`x-forwarded-${name}`]?.toString().split(",")[0]?.trim()
      : undefined;
  const named = forwarded("host") ?? headers.host ?? "";
  const host =
    /^[\w.:[\]-]+$/.test(named) && URL.canParse(`http://${named}`)
      ? new URL(`http://${named}`).host
      : "localhost";
  const secure = forwarded("proto") === "https" || publicUrl === `https://${host}`;
  // Each proxy adds the address it saw to the end. What comes before is the visitor's own word.
  const hops = [...(headers["x-forwarded-for"]?.toString().split(",") ?? []), socket.remoteAddress];
  const visitor = hops[Math.max(hops.length - 1 - trustedProxies, 0)];
  headers["x-forwarded-for"] = networkOf(visitor) ?? networkOf(socket.remoteAddress) ?? "unknown";
  headers["x-forwarded-host"] = host;
  headers["x-forwarded-proto"] = secure ? "https" : "http";
}

/** What limits count by: the address with no port, or for IPv6 the /64 that one home is given. */
function networkOf(written = ""): string | null {
  const bare = written.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(bare)) return null;
  const address = ipaddr.process(bare);
  if (address.kind() === "ipv4") return address.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`)}/64`;
}

// These two read what `normaliseForwardedHeaders` wrote.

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

import { BlockList, isIP } from "node:net";
import { networkInterfaces } from "node:os";
import type { ShareAddress } from "@/lib/protocol/site";
import type { Settings } from "./settings";

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun)/i;
const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/;

const privateRanges = new BlockList();
privateRanges.addSubnet("10.0.0.0", 8);
privateRanges.addSubnet("100.64.0.0", 10);
privateRanges.addSubnet("169.254.0.0", 16);
privateRanges.addSubnet("172.16.0.0", 12);
privateRanges.addSubnet("192.168.0.0", 16);
privateRanges.addSubnet("fc00::", 7, "ipv6");
privateRanges.addSubnet("fe80::", 10, "ipv6");

type Interfaces = ReturnType<typeof networkInterfaces>;

export function originOf(host: string, port: number): string {
  return new URL(`http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`).origin;
}

export function listensEverywhere(host: string | undefined): host is undefined | "0.0.0.0" | "::" {
  return host === undefined || host === "0.0.0.0" || host === "::";
}

/** The origins at which other devices can reach this server, the likeliest first. */
export function networkOrigins(
  { host, port }: Pick<Settings, "host" | "port">,
  interfaces: Interfaces = networkInterfaces(),
): string[] {
  if (!listensEverywhere(host)) {
    const origin = originOf(host, port);
    return reachOf(origin) === "device" ? [] : [origin];
  }
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => originOf(address, port));
}

/** The origin to put in a link for someone else, and how far it reaches. */
export function shareAddress(
  settings: Pick<Settings, "host" | "port" | "publicUrl">,
  visitedOrigin: string,
  interfaces?: Interfaces,
): ShareAddress {
  const better = reachOf(visitedOrigin) === "device" ? networkOrigins(settings, interfaces) : [];
  const origin = settings.publicUrl ?? better[0] ?? visitedOrigin;
  return { origin, reach: reachOf(origin) };
}

export function reachOf(origin: string): ShareAddress["reach"] {
  const host = new URL(origin).hostname.replace(/^\[|\]$/g, "");
  if (/^(127\.[\d.]+|0\.0\.0\.0|::1?|(.+\.)?localhost)$/.test(host)) return "device";
  const version = isIP(host);
  const isLocal = version
    ? privateRanges.check(host, version === 6 ? "ipv6" : "ipv4")
    : LOCAL_NAME.test(host);
  return isLocal ? "network" : "internet";
}

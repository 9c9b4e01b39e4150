import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";
import proxyaddr from "proxy-addr";

export type AddressReader = (request: IncomingMessage) => string;

const socketAddress: AddressReader = (request) => request.socket.remoteAddress ?? "";

/** Turns TRUST_PROXY into a way to find who is really calling. Null if the setting makes no sense. */
export function compileTrust(setting: string): AddressReader | null {
  if (/^(off|false|0)$/i.test(setting)) return socketAddress;
  if (setting === "fly") return (request) => String(request.headers["fly-client-ip"] ?? socketAddress(request));
  const hops = /^(on|true)$/i.test(setting) ? 1 : Number(setting);
  if (Number.isInteger(hops) && hops > 0) return (request) => proxyaddr(request, (_address, hop) => hop < hops);
  try {
    const isProxy = proxyaddr.compile(setting.split(",").map((entry) => entry.trim()));
    return (request) => proxyaddr(request, isProxy);
  } catch {
    return null;
  }
}

/** What limits are counted against. One household holds a whole IPv6 /64, so that is one caller. */
export function addressKey(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed.kind() === "ipv4" ? parsed.toString() : ipaddr.IPv6.networkAddressFromCIDR(`${parsed}/64`).toString();
}

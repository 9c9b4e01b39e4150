import type { NetworkInterfaceInfo } from "node:os";
import ipaddr from "ipaddr.js";

export type Interfaces = Record<string, Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[] | undefined>;

/** Containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vbox|vmnet|bridge|u?tun|tap|wg|tailscale|zt|ppp)|virtual|vmware|vpn|wsl/i;

/** Home routers hand out the first two. Docker favours the third, and VPNs the fourth. */
const RANGES = ["192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10"].map((cidr) => ipaddr.parseCIDR(cidr));

export const isVirtual = (adapter: string): boolean => VIRTUAL.test(adapter);

function rank(name: string, address: string): number {
  const range = RANGES.findIndex((cidr) => ipaddr.parse(address).match(cidr));
  return (isVirtual(name) ? 10 : 0) + (range < 0 ? RANGES.length : range);
}

/** This machine's IPv4 addresses, the likeliest to work from a phone first. */
export function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => entries.map((entry) => ({ name, ...entry })))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .sort((one, other) => rank(one.name, one.address) - rank(other.name, other.address))
    .map(({ address }) => address);
}

/** Whether a host name or address means "this machine", and so would mean the phone itself in a QR code. */
export function isThisMachine(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, "");
  if (!ipaddr.isValid(bare)) return /(^|\.)localhost$/.test(bare);
  return ["loopback", "unspecified"].includes(ipaddr.process(bare).range());
}

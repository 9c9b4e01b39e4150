import ipaddr from "ipaddr.js";
import { bareHost } from "../../network/certificate.ts";
import { JoinLinks } from "../../network/join-links.ts";
import { type Interfaces, isThisMachine, isVirtual, lanAddresses } from "../../network/lan-addresses.ts";
import type { Settings } from "../../settings.ts";
import { type Finding, note, ok, problem } from "./finding.ts";

type Addressing = Pick<Settings, "HOST" | "PORT" | "HTTPS_PORT" | "PUBLIC_URL">;

const VPN = /^(u?tun|tap|wg|ppp)|vpn|wireguard|nordlynx/i;

const rangeOf = (host: string): string => (ipaddr.isValid(host) ? ipaddr.process(host).range() : "name");
const isLoopback = (host: string): boolean => isThisMachine(host) && rangeOf(host) !== "unspecified";

/** Where the QR code will send a phone, and whether that can be this machine. It sends nothing. */
export function checkAddresses(settings: Addressing, interfaces: Interfaces): Finding[] {
  const adapterOf = (address: string): string | undefined =>
    Object.keys(interfaces).find((name) => interfaces[name]?.some((entry) => entry.address === address));
  const lan = lanAddresses(interfaces);
  const { HOST, PORT, PUBLIC_URL } = settings;
  const findings = PUBLIC_URL
    ? [checkPublicUrl(settings, new URL(PUBLIC_URL), adapterOf)]
    : checkOwn(
        HOST,
        new JoinLinks(
          settings,
          () => interfaces,
          () => PORT,
        ),
        adapterOf,
      );
  const vpn = lan.map(adapterOf).find((name) => name && VPN.test(name));
  if (!vpn) return findings;
  const cure = "If phones cannot connect, turn it off, or let it reach the local network.";
  return [...findings, note(`A VPN seems to be on (${vpn}).`, cure)];
}

function checkOwn(host: string, links: JoinLinks, adapterOf: (address: string) => string | undefined): Finding[] {
  if (isLoopback(host)) {
    const cure = "Unset HOST. Behind a proxy or a tunnel, set PUBLIC_URL to its address instead.";
    return [problem(`HOST is ${host}, which only this computer can reach.`, cure)];
  }
  const [best, ...others] = links.addresses();
  const join = "Join the same Wi-Fi as the phones, or a phone's hotspot.";
  if (!best) return [problem("This computer has no address on any network.", join)];
  const adapter = adapterOf(best);
  const sent = `Phones are sent to ${links.bases("http://localhost")[0]}/play${adapter ? ` (${adapter})` : ""}`;
  if (adapter && isVirtual(adapter)) {
    const cure = `${join} In a container or a virtual machine, set PUBLIC_URL to the real computer's address.`;
    return [problem(`${sent}, which belongs to a VPN or a virtual network.`, cure)];
  }
  const rivals = others.filter((address) => !isVirtual(adapterOf(address) ?? ""));
  if (rivals.length === 0) return [ok(`${sent}.`)];
  return [
    note(
      `${sent}, but this computer is also at ${rivals.map((it) => `${it} (${adapterOf(it)})`).join(", ")}.`,
      'If the phones are on another of those networks, choose "Try another address" on the display, or set PUBLIC_URL.',
    ),
  ];
}

function checkPublicUrl(
  { HOST, PORT, HTTPS_PORT, PUBLIC_URL }: Addressing,
  url: URL,
  adapterOf: (address: string) => string | undefined,
): Finding {
  const host = bareHost(url.hostname);
  const sent = `PUBLIC_URL sends phones to ${PUBLIC_URL}/play`;
  const unset = "Unset PUBLIC_URL, and Romp finds its own address.";
  if (isThisMachine(host)) return problem(`${sent}, which on a phone means the phone itself.`, unset);
  if (!adapterOf(host)) {
    if (rangeOf(host) !== "private") return ok(`${sent}. Whether that leads here was not tried.`);
    return note(
      `${sent}, which is not an address of this computer.`,
      `${unset} Keep it only if ${host} forwards here.`,
    );
  }
  const isSecure = url.protocol === "https:";
  const port = isSecure ? HTTPS_PORT : PORT;
  if (Number(url.port || (isSecure ? 443 : 80)) !== port) {
    const cure = `${unset} Keep it only if a proxy listens there.`;
    return note(`${sent}, but ${isSecure ? "HTTPS_PORT" : "PORT"} is ${port}.`, cure);
  }
  const isListeningThere = rangeOf(HOST) === "unspecified" || HOST === host;
  return isListeningThere ? ok(`${sent}.`) : problem(`${sent}, but Romp listens only at ${HOST}.`, "Unset HOST.");
}

import type { X509Certificate } from "node:crypto";
import { isIP } from "node:net";

export interface Certificate {
  keyPem: string;
  /** The server's own certificate first, then its issuers. */
  chainPem: string;
  leaf: X509Certificate;
  /** What a phone must install to trust it. Null for a supplied certificate. */
  root: X509Certificate | null;
}

/** A URL's host name as a certificate spells it: IPv6 without brackets. */
export function bareHost(hostname: string): string {
  return hostname.replace(/^\[|\]$/g, "");
}

export function covers({ leaf }: Certificate, hostname: string): boolean {
  const host = bareHost(hostname);
  return (isIP(host) ? leaf.checkIP(host) : leaf.checkHost(host, { subject: "never" })) !== undefined;
}

export function isValidAt({ leaf }: Certificate, wallMs: number): boolean {
  return leaf.validFromDate.getTime() <= wallMs && wallMs < leaf.validToDate.getTime();
}

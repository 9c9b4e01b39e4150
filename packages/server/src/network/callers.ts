import type { IncomingMessage } from "node:http";
import type { Settings } from "../settings.ts";
import { type AddressReader, addressKey, compileTrust } from "./client-address.ts";
import type { Directory } from "./directory.ts";

export interface Caller {
  /** What their limits are counted against. */
  address: string;
  /** Where their page was opened, or else how they reached this server. */
  origin: string;
}

function matches(pattern: string, origin: string): boolean {
  const [start = "", end] = pattern.split("*");
  return end === undefined ? origin === pattern : origin.startsWith(start) && origin.endsWith(end);
}

/** Who a request is from, and whether their page may use this server. */
export class Callers {
  readonly addressOf: AddressReader;
  readonly #allowed: string[];
  readonly #directory: Directory;

  constructor({ TRUST_PROXY, ALLOWED_ORIGINS, PUBLIC_URL }: Settings, directory: Directory) {
    this.addressOf = compileTrust(TRUST_PROXY) as AddressReader;
    this.#allowed = PUBLIC_URL ? [...ALLOWED_ORIGINS, new URL(PUBLIC_URL).origin] : ALLOWED_ORIGINS;
    this.#directory = directory;
  }

  of(request: IncomingMessage): Caller {
    const { origin, host = "localhost" } = request.headers;
    return { address: addressKey(this.addressOf(request)), origin: origin ?? `http://${host}` };
  }

  /** Only browsers send an Origin, and only they can be made to call on a stranger's behalf. */
  async isWelcome({ headers: { origin, host } }: IncomingMessage): Promise<boolean> {
    if (origin === undefined) return true;
    const page = URL.parse(origin);
    if (!page?.host) return false;
    if (page.host === URL.parse(`${page.protocol}//${host}`)?.host) return true;
    return this.#allowed.some((pattern) => matches(pattern, page.origin)) || this.#directory.isPeer(page.host);
  }
}

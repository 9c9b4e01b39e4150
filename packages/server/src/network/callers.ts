import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import { refusalWords } from "@romp/shared/words/refusals";
import type { Logger } from "pino";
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

/** A proxy may pass the host on without its port, as nginx's `$host` does, and then the name alone is compared. */
function isPageOf(host: string, page: URL): boolean {
  const named = URL.parse(`${page.protocol}//${host}`);
  return /:\d+$/.test(host) ? named?.host === page.host : named?.hostname === page.hostname;
}

/** A refused page keeps trying, so each origin is logged once, and a flood of them only up to this many. */
const MAX_ORIGINS_LOGGED = 100;

/** Who a request is from, and whether their page may use this server. */
export class Callers {
  readonly addressOf: AddressReader;
  readonly #allowed: string[];
  readonly #directory: Directory;
  readonly #flyMachine: string | undefined;
  readonly #log: Logger;
  readonly #logged = new Set<string>();

  constructor(
    { TRUST_PROXY, ALLOWED_ORIGINS, PUBLIC_URL, FLY_MACHINE_ID }: Settings,
    directory: Directory,
    log: Logger,
  ) {
    this.addressOf = compileTrust(TRUST_PROXY) as AddressReader;
    this.#allowed = PUBLIC_URL ? [...ALLOWED_ORIGINS, new URL(PUBLIC_URL).origin] : ALLOWED_ORIGINS;
    this.#directory = directory;
    this.#flyMachine = FLY_MACHINE_ID;
    this.#log = log;
  }

  of(request: IncomingMessage): Caller {
    const { origin, host = "localhost" } = request.headers;
    return { address: addressKey(this.addressOf(request)), origin: origin ?? `http://${host}` };
  }

  /** The answer to give a WebSocket that may not open here. */
  async screenUpgrade(
    path: string,
    headers: IncomingHttpHeaders,
  ): Promise<{ status: number; headers?: Record<string, string> } | null> {
    // On Fly.io every machine shares one host name, so a socket's path starts with /m/<machine id>.
    const machine = /^\/m\/(\w+)\//.exec(path)?.[1];
    if (this.#flyMachine && machine && machine !== this.#flyMachine) {
      return { status: 307, headers: { "fly-replay": `instance=${machine}` } };
    }
    return (await this.isWelcome(headers)) ? null : { status: 403 };
  }

  /** Only browsers send an Origin, and only they can be made to call on a stranger's behalf. */
  async isWelcome({ origin, host }: IncomingHttpHeaders): Promise<boolean> {
    if (origin === undefined || (await this.#isAllowed(origin, host))) return true;
    if (!this.#logged.has(origin) && this.#logged.size < MAX_ORIGINS_LOGGED) {
      this.#logged.add(origin);
      this.#log.warn({ origin, host }, refusalWords.originRefused({ origin: origin ?? "" }));
    }
    return false;
  }

  async #isAllowed(origin: string, host = ""): Promise<boolean> {
    const page = URL.parse(origin);
    if (!page?.host) return false;
    if (isPageOf(host, page)) return true;
    return this.#allowed.some((pattern) => matches(pattern, page.origin)) || this.#directory.isPeer(page.host);
  }
}

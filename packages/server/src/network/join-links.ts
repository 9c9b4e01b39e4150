import type { Settings } from "../settings.ts";
import { type Interfaces, isThisMachine, lanAddresses } from "./lan-addresses.ts";

/** Where phones are sent. The machine's addresses are read each time, because laptops change networks. */
export class JoinLinks {
  readonly #settings: Pick<Settings, "HOST" | "PUBLIC_URL">;
  readonly #interfaces: () => Interfaces;
  readonly #port: () => number;

  constructor(settings: Pick<Settings, "HOST" | "PUBLIC_URL">, interfaces: () => Interfaces, port: () => number) {
    this.#settings = settings;
    this.#interfaces = interfaces;
    this.#port = port;
  }

  addresses(): string[] {
    const { HOST } = this.#settings;
    return isThisMachine(HOST) ? lanAddresses(this.#interfaces()) : [HOST];
  }

  /** Best first, and never empty. `pageOrigin` is where the asking page was opened. */
  bases(pageOrigin: string): [string, ...string[]] {
    if (this.#settings.PUBLIC_URL) return [this.#settings.PUBLIC_URL];
    if (!isThisMachine(URL.parse(pageOrigin)?.hostname ?? "localhost")) return [pageOrigin];
    const [best = pageOrigin, ...others] = this.addresses().map(
      (address) => `http://${address.includes(":") ? `[${address}]` : address}:${this.#port()}`,
    );
    return [best, ...others];
  }

  to(sessionId: string, pageOrigin: string): { joinUrl: string; otherJoinUrls: string[] } {
    const [best, ...others] = this.bases(pageOrigin);
    const link = (base: string): string => `${base}/play/${sessionId}`;
    return { joinUrl: link(best), otherJoinUrls: others.map(link) };
  }
}

import { customAlphabet } from "nanoid";

/** Which codes are taken, and by which session, in every process. */
export interface Directory {
  /** Atomic: of two that want one code, one gets it. */
  claim(code: string, sessionId: string): Promise<boolean>;
  release(code: string): void;
  idOf(code: string): Promise<string | null>;
  count(): Promise<number>;
  /** The public address of the other process that holds this session. */
  addressOf(sessionId: string): Promise<string | null>;
  /** Whether this host is another process of the same cluster. */
  isPeer(host: string): Promise<boolean>;
  close(): Promise<void>;
}

export function localDirectory(): Directory {
  const ids = new Map<string, string>();
  return {
    claim: async (code, sessionId) => !ids.has(code) && Boolean(ids.set(code, sessionId)),
    release: (code) => void ids.delete(code),
    idOf: async (code) => ids.get(code) ?? null,
    count: async () => ids.size,
    addressOf: async () => null,
    isPeer: async () => false,
    close: async () => ids.clear(),
  };
}

const digits = customAlphabet("0123456789");

/** Codes gain a digit once 1% are in use, so that a guess stays unlikely to hit. */
export async function claimCode(directory: Directory, sessionId: string, shortest: number): Promise<string> {
  const inUse = await directory.count();
  let length = shortest;
  while (inUse >= 10 ** length / 100) length++;
  for (;;) {
    const code = digits(length);
    if (await directory.claim(code, sessionId)) return code;
  }
}

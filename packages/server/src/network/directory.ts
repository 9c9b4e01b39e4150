import { type IRoomCache, matchMaker } from "colyseus";

/** Which codes are taken, and by which session, in every process. */
export interface Directory {
  /** By this process's clock, until when its codes keep other processes from taking its parties over. */
  readonly leasedUntilMs: number;
  /** Atomic: of two that want one code, one gets it. */
  claim(code: string, sessionId: string): Promise<boolean>;
  release(code: string): void;
  idOf(code: string): Promise<string | null>;
  count(): Promise<number>;
  /** The matchmaker's listing. Null only if there is certainly no such room. */
  roomOf(sessionId: string): Promise<IRoomCache | null>;
  /** Whether this host is another process of the same cluster. */
  isPeer(host: string): Promise<boolean>;
  close(): Promise<void>;
}

export function localDirectory(): Directory {
  const ids = new Map<string, string>();
  return {
    leasedUntilMs: Number.POSITIVE_INFINITY,
    claim: async (code, sessionId) => !ids.has(code) && Boolean(ids.set(code, sessionId)),
    release: (code) => void ids.delete(code),
    idOf: async (code) => ids.get(code) ?? null,
    count: async () => ids.size,
    roomOf: async (sessionId) => (await matchMaker.getRoomById(sessionId)) ?? null,
    isPeer: async () => false,
    close: async () => ids.clear(),
  };
}

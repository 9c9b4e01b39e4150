import type { AudienceUpdate } from "@romp/shared/protocol/audience";
import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import { CLOSE, Refusal, type RefusalData } from "@romp/shared/protocol/codes";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { GameFrame, ServerMessages } from "@romp/shared/protocol/server-messages";
import type { PatchMessages } from "@romp/shared/sync/read";
import { linkWords } from "../words/link.ts";
import { whyNoAnswer } from "./api.ts";
import { Emitter } from "./emitter.ts";
import { connectByHttp } from "./http-connection.ts";
import { type LinkStatus, statusAfterClose, statusAfterRefusal } from "./link-status.ts";
import { Pulse } from "./pulse.ts";
import { type Entry, reserve } from "./reservation.ts";
import { type ConnectionListener, connectBySocket } from "./socket-connection.ts";

export interface LinkEvents extends Omit<ServerMessages, keyof PatchMessages>, PatchMessages {
  /** The audience's `lobby_update`, which has too little for anything that watches the lobby. */
  "audience:lobby": AudienceUpdate;
  status: LinkStatus;
  roundTrip: { ms: number };
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const JOIN_TIMEOUT_MS = 10_000;
/** For this long, a handshake that was given up on can still arrive and take up its reservation. */
const RESERVATION_MS = 15_000;

/** A page's tie to one session, which outlives any connection. */
export abstract class Link extends Emitter<LinkEvents> {
  status: LinkStatus = { state: "connecting" };
  /** The last one heard. It is kept while reconnecting. */
  lobby: Lobby | null = null;
  /** The latest of the running game, for a scene that starts while the game is paused. */
  frame: GameFrame | null = null;
  /** The last one heard of the running game. A `game:scene` always has its game's view before it. */
  view: LinkEvents["game:view"] | null = null;
  /** What the page must fetch before it can show a lobby, if anything. That lobby and all that follows it wait. */
  loadFor: (lobby: Lobby) => Promise<void> | null = () => null;
  #waiting: [keyof LinkEvents, unknown][] | null = null;
  #send: ((type: string, data?: unknown) => void) | null = null;
  #pulse: Pulse | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #connection = new AbortController();
  #gaveUpOnSocketAtMs = Number.NEGATIVE_INFINITY;
  #watching = new AbortController();
  #held: LinkEvents["game:event"][] | null = null;
  #holds = 0;

  protected abstract entry(): Entry;

  /** A chance to drop stale credentials. Returning true tries again at once. */
  protected abstract recover(refusal: Refusal): boolean;

  /** Starts, or starts again after being closed. */
  connect(): void {
    this.#watching.abort();
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    addEventListener("online", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    this.#setStatus({ state: "connecting" });
    void this.#try();
  }

  /** Only the display that has the host's controls has one. */
  get displayToken(): string | undefined {
    return undefined;
  }

  /** Online, but the server has stopped answering. What is sent now waits in the socket, and arrives late or never. */
  get stalled(): boolean {
    return this.#pulse?.stalled === true;
  }

  /** Dropped unless online: nothing pressed while offline may fire later. */
  send<Type extends keyof ClientMessages>(type: Type, data?: ClientMessages[Type]): void {
    if (this.status.state === "online") this.#send?.(type, data);
  }

  /** Closes the socket. The server holds the place, as for any absence. */
  disconnect(): void {
    this.#settle({ state: "closed", reason: "left" });
  }

  /** Keeps game events back until `work` is done, after any it has `missed`, so that a scene still loading gets all. */
  async holdGameEvents(work: Promise<unknown>, missed: LinkEvents["game:event"][] = []): Promise<void> {
    this.#held = [...missed];
    const hold = ++this.#holds;
    await Promise.allSettled([work]);
    if (hold !== this.#holds) return;
    const held = this.#held;
    this.#held = null;
    for (const event of held) this.emit("game:event", event);
  }

  /** Every try begins with a WebSocket, so that a bad moment on the Wi-Fi leaves nobody on the slower way. */
  async #try(): Promise<void> {
    this.#hangUp();
    const { signal } = this.#connection;
    const entry = this.entry();
    let isReserved = false;
    const fail = (cause: string): void => this.#lost(isReserved ? linkWords.blocked() : cause);
    this.#timer = setTimeout(() => fail(whyNoAnswer()), JOIN_TIMEOUT_MS);
    try {
      const reservation = await reserve(entry);
      isReserved = true;
      if (signal.aborted || (await connectBySocket(reservation, this.#listener, signal))) return;
      this.#gaveUpOnSocketAtMs = performance.now();
      if (!signal.aborted) await connectByHttp(entry, this.#listener, signal);
    } catch (error) {
      if (signal.aborted) return;
      // A refused origin is mended on the server, so it is worth trying again.
      if (!(error instanceof Refusal) || (error.code === "FORBIDDEN" && !isReserved)) fail((error as Error).message);
      else if (this.recover(error)) void this.#try();
      else this.#settle(statusAfterRefusal(error, this.status));
    }
  }

  readonly #listener: ConnectionListener = {
    opened: (send) => {
      clearTimeout(this.#timer);
      this.#send = send;
      this.#pulse = new Pulse(
        () => send("ping"),
        () => this.#lost(),
      );
    },
    heard: (type, data) => {
      const isForAudience = type === "lobby_update" && (data as Partial<AudienceUpdate>).audience;
      this.#hearInTurn(isForAudience ? "audience:lobby" : (type as keyof LinkEvents), data);
    },
    closed: (code) => {
      const isOwnDoing = code === CLOSE.replaced && performance.now() - this.#gaveUpOnSocketAtMs < RESERVATION_MS;
      if (!isOwnDoing) return this.#settle(statusAfterClose(code));
      this.#gaveUpOnSocketAtMs = Number.NEGATIVE_INFINITY;
      void this.#try();
    },
  };

  #hearInTurn(type: keyof LinkEvents, data: unknown): void {
    if (this.#waiting) return void this.#waiting.push([type, data]);
    const loading = type === "lobby_update" && this.loadFor((data as LinkEvents[typeof type]).lobby);
    if (!loading) return this.#hear(type, data);
    const waiting: [keyof LinkEvents, unknown][] = [];
    this.#waiting = waiting;
    void loading.then(() => {
      if (this.#waiting !== waiting) return;
      this.#waiting = null;
      this.#hear(type, data);
      for (const message of waiting) this.#hearInTurn(...message);
    });
  }

  #hear(type: keyof LinkEvents, data: unknown): void {
    if (type === "lobby_update") {
      this.lobby = (data as LinkEvents[typeof type]).lobby;
      // Only here, since a game's first view may come ahead of the lobby that says it has begun.
      if (this.lobby.phase !== "playing") this.view = null;
    }
    if (type === "game:state") this.frame = data as GameFrame;
    if (type === "game:view") this.view = data as LinkEvents[typeof type];
    if (this.lobby?.phase !== "playing") this.frame = null;
    this.#pulse?.postpone();
    const roundTripMs = type === "pong" ? this.#pulse?.pong() : null;
    if (roundTripMs != null) this.emit("roundTrip", { ms: roundTripMs });
    if (type === "session:joined") this.#pulse?.relax((data as LinkEvents[typeof type]).audience === true);
    if (type === "admission_pending") this.#setStatus({ state: "knocking" });
    if (type === "game:event" && this.#held) this.#held.push(data as LinkEvents[typeof type]);
    // Whoever shows an error gets it in this page's words.
    else if (type === "error") this.emit(type, Refusal.from(data as RefusalData).data);
    else this.emit(type, data as never);
    if (type === "session:joined" || type === "session:created") {
      this.#failures = 0;
      if (this.status.state !== "online") this.#setStatus({ state: "online" });
    }
  }

  #wake(): void {
    this.#failures = 0;
    if (this.#pulse) this.#pulse.probe();
    else if (this.status.state === "reconnecting" || this.status.state === "waiting") void this.#try();
  }

  #lost(cause?: string): void {
    const serverStopped = this.status.state === "reconnecting" && this.status.serverStopped;
    this.#settle({ state: "reconnecting", serverStopped, cause, neverJoined: !this.lobby });
  }

  #settle(status: LinkStatus): void {
    this.#hangUp();
    if (status.state === "closed") this.#watching.abort();
    else {
      // The jitter keeps a roomful of phones from returning in step.
      const backOffMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
      this.#timer = setTimeout(() => this.#try(), backOffMs * (0.5 + Math.random() / 2));
    }
    this.#setStatus(status);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.#pulse?.stop();
    this.#pulse = null;
    this.#send = null;
    this.#waiting = null;
    this.#connection.abort();
    this.#connection = new AbortController();
  }

  #setStatus(status: LinkStatus): void {
    this.status = status;
    this.emit("status", status);
  }
}

import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import { type Refusal, refusalFromText } from "@romp/shared/protocol/codes";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { GameFrame, ServerMessages } from "@romp/shared/protocol/server-messages";
import type { PartyState } from "@romp/shared/sync/party-state";
import { type PatchMessages, patchReader } from "@romp/shared/sync/read";
import { Client, type Room } from "colyseus.js";
import { reach, whyNoAnswer } from "./api.ts";
import { Emitter } from "./emitter.ts";
import { type LinkStatus, statusAfterClose, statusAfterRefusal } from "./link-status.ts";
import { Pulse } from "./pulse.ts";
import { SERVER_URL } from "./server-address.ts";

export interface LinkEvents extends Omit<ServerMessages, keyof PatchMessages>, PatchMessages {
  status: LinkStatus;
  roundTrip: { ms: number };
}

export type PartyRoom = Room<unknown, PartyState>;

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const JOIN_TIMEOUT_MS = 10_000;
const NO_SOCKET = "Romp answers, but its WebSocket doesn't get through. A proxy or firewall may be blocking it.";

/**
 * A page's tie to one session, which outlives any socket. It replaces the SDK's own reconnection, which does not
 * survive a reload and replays what was pressed offline.
 */
export abstract class Link extends Emitter<LinkEvents> {
  status: LinkStatus = { state: "connecting" };
  /** The last one heard. It is kept while reconnecting. */
  lobby: Lobby | null = null;
  /** The latest of the running game, for a scene that starts while the game is paused. */
  frame: GameFrame | null = null;
  readonly #client = new Client(SERVER_URL, { fetchFn: (url, init) => this.#askForSeat(url, init) });
  #room: PartyRoom | null = null;
  #pulse: Pulse | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  /** Tells the attempt under way from ones given up on. */
  #attempt = 0;
  /** What is to blame if that attempt fails, going by how far it has got. Null while nothing has answered. */
  #suspect: string | null = null;
  #watching = new AbortController();
  #held: [keyof LinkEvents, unknown][] | null = null;
  #holds = 0;

  protected abstract join(client: Client): Promise<PartyRoom>;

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

  /** Online, but the server has stopped answering. What is sent now waits in the socket, and arrives late or never. */
  get stalled(): boolean {
    return this.#pulse?.stalled === true;
  }

  /** Dropped unless online: nothing pressed while offline may fire later. */
  send<Type extends keyof ClientMessages>(type: Type, data?: ClientMessages[Type]): void {
    if (this.status.state === "online" && this.#room?.connection.isOpen) this.#room.send(type, data);
  }

  /** Closes the socket. The server holds the place, as for any absence. */
  disconnect(): void {
    this.#settle({ state: "closed", reason: "left" });
  }

  /** Keeps game events back until `work` is done, after any it has `missed`, so that a scene still loading gets all. */
  async holdGameEvents(work: Promise<unknown>, missed: LinkEvents["game:event"][] = []): Promise<void> {
    this.#held = missed.map((event) => ["game:event", event]);
    const hold = ++this.#holds;
    await Promise.allSettled([work]);
    if (hold !== this.#holds) return;
    const held = this.#held;
    this.#held = null;
    for (const [type, data] of held) this.emit(type, data as never);
  }

  async #try(): Promise<void> {
    this.#hangUp();
    const attempt = this.#attempt;
    this.#suspect = null;
    const fail = (): void => this.#lost(this.#suspect ?? whyNoAnswer());
    this.#timer = setTimeout(fail, JOIN_TIMEOUT_MS);
    try {
      const room = await this.join(this.#client);
      room.reconnection.enabled = false;
      if (attempt === this.#attempt) this.#adopt(room);
      else this.#discard(room);
    } catch (error) {
      if (attempt !== this.#attempt) return;
      const refusal = error instanceof Error ? refusalFromText(error.message) : null;
      if (!refusal) fail();
      else if (this.recover(refusal)) void this.#try();
      else this.#settle(statusAfterRefusal(refusal, this.status));
    }
  }

  /** The HTTP half of a join. The SDK's errors do not say which half failed, or how. */
  async #askForSeat(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
    const attempt = this.#attempt;
    const suspect = (cause: string): void => {
      if (attempt === this.#attempt) this.#suspect = cause;
    };
    const response = await reach(url, init).catch((error: Error) => {
      suspect(error.message);
      throw error;
    });
    suspect(response.ok ? NO_SOCKET : (await response.clone().json()).error);
    return response;
  }

  /** An attempt that was given up on got through after all. Being the newest, it may have displaced its successor. */
  #discard(room: PartyRoom): void {
    void room.leave(false);
    if (this.#room || (this.status.state === "closed" && this.status.reason === "replaced")) this.connect();
  }

  #adopt(room: PartyRoom): void {
    clearTimeout(this.#timer);
    this.#room = room;
    this.#pulse = new Pulse(
      () => room.send("ping"),
      () => this.#lost(),
    );
    const hear = (type: string | number, data: unknown): void => this.#hear(type as keyof LinkEvents, data);
    room.onStateChange(patchReader(hear));
    room.onMessage("*", hear);
    room.onLeave((code) => this.#settle(statusAfterClose(code)));
  }

  #hear(type: keyof LinkEvents, data: unknown): void {
    if (type === "lobby_update") this.lobby = (data as LinkEvents[typeof type]).lobby;
    if (type === "game:state") this.frame = data as GameFrame;
    if (this.lobby?.phase !== "playing") this.frame = null;
    this.#pulse?.postpone();
    const roundTripMs = type === "pong" ? this.#pulse?.pong() : null;
    if (roundTripMs != null) this.emit("roundTrip", { ms: roundTripMs });
    if (type === "admission_pending") this.#setStatus({ state: "knocking" });
    if (type === "game:event" && this.#held) this.#held.push([type, data]);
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
    this.#attempt++;
    clearTimeout(this.#timer);
    this.#pulse?.stop();
    this.#pulse = null;
    this.#room?.removeAllListeners();
    this.#room?.onMessage("*", () => {});
    this.#room?.connection.close();
    this.#room = null;
  }

  #setStatus(status: LinkStatus): void {
    this.status = status;
    this.emit("status", status);
  }
}

import { type ClientMessage, type EntryMessage, parseClientMessage } from "@romp/shared/protocol/client-messages";
import { Refusal } from "@romp/shared/protocol/codes";
import type { Caller } from "../network/callers.ts";
import type { Services } from "../room/services.ts";
import type { Destination, Entrance } from "./entrance.ts";
import type { Wire } from "./member.ts";
import type { Membership } from "./membership.ts";
import { refusalFor } from "./refusals.ts";
import { TokenBucket } from "./token-bucket.ts";

const RATE_NOTICE_GAP_MS = 1000;
/** How many messages may wait behind one that needs the database. */
const MAX_BACKLOG = 200;

export interface Doorway {
  send: Wire["send"];
  caller: Caller;
  /** Only for a door whose sockets open before they have a session. */
  join?(destination: Destination, message: EntryMessage): Promise<Membership>;
}

/** Every message at either door passes through here, to be checked for rate, shape, role and rules in that order. */
export class Connection {
  membership: Membership | null = null;
  readonly #doorway: Doorway;
  readonly #entrance: Entrance;
  readonly #services: Services;
  readonly #bucket: TokenBucket;
  #toldOfRateAtMs = Number.NEGATIVE_INFINITY;
  #backlog: ClientMessage[] | null = null;
  #isClosed = false;

  constructor(doorway: Doorway, entrance: Entrance, services: Services) {
    const { RATE_LIMIT_PER_SEC } = services.settings;
    this.#doorway = doorway;
    this.#entrance = entrance;
    this.#services = services;
    this.#bucket = new TokenBucket(RATE_LIMIT_PER_SEC, RATE_LIMIT_PER_SEC);
  }

  /** Asked before a frame is decoded, so that a flood costs next to nothing. */
  isWithinRate(): boolean {
    const nowMs = this.#services.clock.now();
    if (this.#bucket.take(nowMs) && (this.#backlog?.length ?? 0) < MAX_BACKLOG) return true;
    if (nowMs - this.#toldOfRateAtMs < RATE_NOTICE_GAP_MS)
      this.#services.metrics.refused.inc({ reason: "RATE_LIMITED" });
    else {
      this.#toldOfRateAtMs = nowMs;
      this.refuse(new Refusal("RATE_LIMITED", `Send at most ${this.#services.settings.RATE_LIMIT_PER_SEC} a second.`));
    }
    return false;
  }

  receive(type: unknown, data: unknown): void {
    try {
      this.#inTurn(parseClientMessage(type, data));
    } catch (error) {
      this.refuse(error);
    }
  }

  refuse(error: unknown): void {
    const { code, message, link } = refusalFor(error, this.#services);
    this.#doorway.send({ type: "error", data: link ? { code, message, link } : { code, message } });
  }

  closed(): void {
    this.#isClosed = true;
    this.membership?.drop();
  }

  /** Messages take effect in the order sent, even when one has to wait. */
  #inTurn(message: ClientMessage): void {
    if (this.#backlog) return void this.#backlog.push(message);
    const waiting = this.#handle(message);
    if (!waiting) return;
    const backlog: ClientMessage[] = [];
    this.#backlog = backlog;
    void waiting
      .catch((error: unknown) => this.refuse(error))
      .then(() => {
        this.#backlog = null;
        for (const { type, data } of backlog) if (!this.#isClosed) this.receive(type, data);
      });
  }

  #handle(message: ClientMessage): Promise<void> | void {
    // A pong vouches for all that was sent before it, and tells the session's time, so the session's process gives it.
    if (message.type === "ping" && !(this.membership?.isRelayed && this.membership.isCurrent())) {
      return this.#doorway.send({ type: "pong", data: { serverT: Math.round(this.#services.clock.now()) } });
    }
    if (!this.membership?.isCurrent()) {
      if (message.kind === "entry") return this.#enter(message);
      throw new Refusal("NOT_IN_SESSION", "Join a party first.");
    }
    return message.kind === "entry" ? this.#enterAgain(message, this.membership) : this.membership.receive(message);
  }

  async #enter(message: EntryMessage): Promise<void> {
    const { join, caller } = this.#doorway;
    if (!join) throw new Refusal("NOT_IN_SESSION", "This connection has left its party.");
    this.membership = await join(await this.#entrance.resolve(message, caller.address), message);
    if (this.#isClosed) this.membership.drop();
  }

  async #enterAgain(message: EntryMessage, membership: Membership): Promise<void> {
    const isSame =
      membership.role === (message.type === "phone:join" ? "phone" : "display") &&
      (message.type === "display:create_session" ||
        membership.sessionId === (await this.#entrance.sessionIdIn(message, this.#doorway.caller.address)));
    if (!isSame) throw new Refusal("WRONG_PHASE", "This connection is already in a party. Send leave first.");
    if (membership.isCurrent()) await membership.receive(message);
  }
}

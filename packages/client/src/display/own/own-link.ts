import { DisplayLink } from "../../net/display-link.ts";
import type { FramedSeat } from "../../net/framed-seat.ts";
import type { LinkEvents } from "../../net/link.ts";
import type { Entry } from "../../net/reservation.ts";

const RETRY_MS = 1000;

/** A far-away player's own screen. Their hero follows their body at once, and the server's echo of it is dropped. */
export class OwnLink extends DisplayLink {
  readonly #seat: FramedSeat;

  constructor(seat: FramedSeat) {
    const { link, body, signal } = seat;
    super({ watchId: link.sessionId });
    this.#seat = seat;
    body.on("change", () => this.#showBody(), signal);
    body.on("oneShot", (type) => super.emit("input:event", { playerId: this.viewerId, type, serverT: 0 }), signal);
    this.on("session:created", () => this.#showBody());
    // It is turned away until its seat is back, as after a restart. If that never comes, the page around it ends it.
    const tryAgain = (): unknown => setTimeout(() => signal.aborted || this.connect(), RETRY_MS);
    this.on("status", ({ state }) => state === "closed" && tryAgain(), signal);
    signal.addEventListener("abort", () => this.disconnect());
  }

  override get viewerId(): string {
    return this.#seat.link.playerId ?? "";
  }

  /** It has no party but its player's. */
  override startAfresh(): void {}

  protected override entry(): Entry {
    const { sessionId, memory } = this.#seat.link;
    return { type: "display:join", data: { sessionId, seatToken: memory.get(`token:${sessionId}`) ?? "none" } };
  }

  protected override recover(): boolean {
    return false;
  }

  protected override emit<Type extends keyof LinkEvents>(type: Type, data: LinkEvents[Type]): void {
    const isInput = type === "input:state" || type === "input:event";
    if (!isInput || (data as LinkEvents["input:event"]).playerId !== this.viewerId) super.emit(type, data);
  }

  #showBody(): void {
    const { intensity, lane, plank, arms, aim, motion } = this.#seat.body;
    const playerId = this.viewerId;
    super.emit("input:state", { playerId, running: intensity > 0, intensity, lane, plank, arms, aim, motion });
  }
}

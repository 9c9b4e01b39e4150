import { heartbeatMsFor } from "@romp/shared/input/fold";
import { CLOSE, type CloseCode } from "@romp/shared/protocol/codes";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import type { Recipient } from "@romp/shared/session/notices";
import { hasControls, seatOf } from "@romp/shared/session/roster";
import type { Departure } from "@romp/shared/session/seats";
import type { Session } from "@romp/shared/session/session";
import type { JoinLinks } from "../network/join-links.ts";
import type { Member } from "./member.ts";

/** Everyone connected to one party, and what each is told. */
export class Audience {
  readonly #members = new Map<string, Member>();
  readonly #session: Session;
  readonly #code: string;
  readonly #links: JoinLinks;

  constructor(session: Session, code: string, links: JoinLinks) {
    this.#session = session;
    this.#code = code;
    this.#links = links;
  }

  get size(): number {
    return this.#members.size;
  }

  has(member: Member): boolean {
    return this.#members.get(member.id) === member;
  }

  /** The newest connection wins, even while the old one still looks alive. */
  add(member: Member): void {
    this.dismiss({ id: member.id, code: CLOSE.replaced, reason: "Replaced by a newer connection" });
    this.#members.set(member.id, member);
  }

  /** False if they had gone already. */
  remove(member: Member): boolean {
    if (!this.has(member)) return false;
    this.#members.delete(member.id);
    member.unfollow?.();
    return true;
  }

  dismiss({ id, code, reason, farewell }: Departure & { id: string }): void {
    const member = this.#members.get(id);
    if (!member) return;
    this.remove(member);
    if (farewell) member.wire.send(farewell);
    member.wire.close(code, reason);
  }

  dismissAll(code: CloseCode, reason: string): void {
    for (const id of this.#members.keys()) this.dismiss({ id, code, reason });
  }

  tell(to: Recipient, message: ServerMessage): void {
    if (typeof to === "object") return this.#members.get(to.id)?.wire.send(message);
    for (const { unfollow, role, wire } of this.#members.values()) {
      if (unfollow && (to === "everyone" || role === "display")) wire.send(message);
    }
  }

  welcome(id: string): void {
    const member = this.#members.get(id);
    if (member?.unfollow) this.greet(member);
    else if (member) member.unfollow = member.wire.follow(member, () => member.wire.send(this.#greeting(member)));
  }

  /** Tells a member again where they stand. */
  greet(member: Member): void {
    const waiting = { type: "admission_pending", data: { playerId: member.id } } as const;
    member.wire.send(member.unfollow ? this.#greeting(member) : waiting);
  }

  #greeting({ id, origin }: Member): ServerMessage {
    const session = this.#session;
    const place = { sessionId: session.id, sessionCode: this.#code };
    const seat = seatOf(session, id);
    if (seat)
      return {
        type: "session:joined",
        data: { ...place, playerId: id, token: seat.token, heartbeatMs: heartbeatMsFor(session.rules) },
      };
    const invite = { ...place, ...this.#links.to(session.id, origin) };
    if (hasControls(session, id)) {
      return { type: "session:created", data: { ...invite, displayToken: session.displayToken } };
    }
    const hidden = { sessionId: session.id, sessionCode: null, joinUrl: null, otherJoinUrls: [] };
    return { type: "session:created", data: session.codeHidden ? hidden : invite };
  }
}

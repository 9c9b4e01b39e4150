import { CLOSE, type CloseCode } from "@romp/shared/protocol/codes";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { GameFrame } from "@romp/shared/protocol/server-messages";
import { describeLobby } from "@romp/shared/session/describe";
import type { Notice } from "@romp/shared/session/notices";
import { arrive, drop } from "@romp/shared/session/presence";
import type { Arrival, Session } from "@romp/shared/session/session";
import { tickSession } from "@romp/shared/session/tick";
import type { Logger } from "pino";
import { HostedWorld } from "../room/hosted-world.ts";
import type { Services } from "../room/services.ts";
import { Audience } from "./audience.ts";
import type { Feed, Member, Wire } from "./member.ts";

/** A live session: it runs the rules, and then carries out what they left in the outbox. */
export class Party {
  readonly session: Session;
  readonly code: string;
  readonly log: Logger;
  readonly audience: Audience;
  readonly world: HostedWorld;
  readonly feeds: Feed[] = [];
  /** The last ones published, for whoever follows next. */
  lobby: Lobby;
  frame: GameFrame | null = null;
  readonly #services: Services;
  #onEnd: (() => void)[] | null = [];

  constructor(session: Session, code: string, services: Services) {
    this.session = session;
    this.code = code;
    this.#services = services;
    this.log = services.log.child({ sessionId: session.id });
    this.audience = new Audience(session, code, services.links);
    this.world = new HostedWorld(session, services.clock, () => this.end(CLOSE.sessionEnded, "World opened elsewhere"));
    this.lobby = describeLobby(session);
  }

  /** Applies a rule and sends its effects at once. That is how an edge gets ahead of the tick. */
  act<Result>(rule: (session: Session, nowMs: number) => Result): Result {
    try {
      return rule(this.session, this.#services.clock.now());
    } finally {
      this.#publish();
    }
  }

  enter(arrival: Arrival, wire: Wire, origin: string): Member {
    return this.act((session, nowMs) => {
      const member: Member = { id: arrive(session, arrival, nowMs), role: arrival.role, wire, origin, unfollow: null };
      this.audience.add(member);
      this.log.info({ playerId: member.id, role: member.role }, "Connected");
      return member;
    });
  }

  drop(member: Member): void {
    if (!this.audience.remove(member)) return;
    this.log.info({ playerId: member.id, role: member.role }, "Dropped");
    this.act((session, nowMs) => drop(session, member.id, nowMs));
  }

  tick(nowMs: number): void {
    const frame = tickSession(this.session, nowMs);
    this.frame = frame ?? this.frame;
    for (const feed of this.feeds) {
      for (const { playerId, input } of this.session.seats) feed.input(playerId, input.state);
      if (frame) feed.frame(frame);
      // Before the lobby, whose change of phase would clear a game's last frame.
      feed.flush();
    }
    this.#publish();
  }

  onEnd(listener: () => void): void {
    if (this.#onEnd) this.#onEnd.push(listener);
    else listener();
  }

  end(code: CloseCode, reason: string): void {
    const listeners = this.#onEnd;
    if (!listeners) return;
    this.#onEnd = null;
    this.session.ended = true;
    this.world.replaceWith(null);
    this.audience.dismissAll(code, reason);
    this.log.info({ reason }, "Session ended");
    for (const listener of listeners) listener();
  }

  #publish(): void {
    const { session } = this;
    if (!session.changed && !session.ended && session.outbox.length === 0) return;
    const notices = session.outbox.splice(0);
    for (const notice of notices) {
      if (notice.kind === "close") this.audience.dismiss(notice);
      if (notice.kind === "edge") for (const feed of this.feeds) feed.input(notice.playerId, notice.state);
    }
    if (session.changed) this.#publishLobby();
    // State goes first, so that a client hearing of an event already has the lobby that it belongs to.
    for (const feed of this.feeds) feed.flush();
    for (const notice of notices) this.#carryOut(notice);
    if (session.ended) this.end(CLOSE.sessionEnded, "Session ended");
  }

  #publishLobby(): void {
    this.session.changed = false;
    const lobby = describeLobby(this.session);
    if (JSON.stringify(lobby) === JSON.stringify(this.lobby)) return;
    this.lobby = lobby;
    if (lobby.phase !== "playing") this.frame = null;
    for (const feed of this.feeds) feed.lobby(lobby);
  }

  #carryOut(notice: Notice): void {
    if (notice.kind === "message") this.audience.tell(notice.to, notice.message);
    else if (notice.kind === "welcome") this.audience.welcome(notice.id);
    else if (notice.kind === "save") this.world.saveSoon();
    else if (notice.kind === "log")
      this.log[notice.level]({ playerId: notice.playerId, err: notice.error }, notice.text);
    else if (notice.kind === "oneShot") {
      const data = { playerId: notice.playerId, type: notice.type, serverT: Math.round(this.#services.clock.now()) };
      this.audience.tell("displays", { type: "input:event", data });
    }
  }
}

import { type ClientMessage, type ClientMessages, parseClientMessage } from "@romp/shared/protocol/client-messages";
import { CLOSE, type CloseCode, Refusal } from "@romp/shared/protocol/codes";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import { changeAccount, dispatch, leave } from "@romp/shared/session/dispatch";
import type { Notice, Recipient } from "@romp/shared/session/notices";
import { arrive, drop } from "@romp/shared/session/presence";
import type { Departure } from "@romp/shared/session/seats";
import type { Arrival, Session } from "@romp/shared/session/session";
import { tickSession } from "@romp/shared/session/tick";
import { PartyState } from "@romp/shared/sync/party-state";
import { ClientState, Room } from "colyseus";
import type { Logger } from "pino";
import { AudienceFeed } from "./audience-feed.ts";
import { unreachable } from "./codes.ts";
import { DelayMeter } from "./delay-meter.ts";
import { HostedWorld } from "./hosted-world.ts";
import { Inbox, joinError, rethrowAsText } from "./inbox.ts";
import { updateListing } from "./listing.ts";
import {
  checkTicket,
  greeting,
  isSameEntry,
  linksToShare,
  membersIn,
  type PartyClient,
  type Ticket,
} from "./member.ts";
import { PartyKeeper } from "./party-keeper.ts";
import { PartyProfiles } from "./party-profiles.ts";
import { openSession, type PartyOptions } from "./party-setup.ts";
import { type PartyReport, reportOn } from "./report.ts";
import { RoomKeeper, type RoomNews } from "./room-keeper.ts";
import type { Services } from "./services.ts";
import { StateSync } from "./state-sync.ts";

export const ROOM_NAME = "party";
/** Colyseus keeps every message for a client until it acknowledges its join. */
const ACKNOWLEDGE_WITHIN_MS = 10_000;

/** One party, from its creation to its end. It runs the rules, and carries out what they leave in the outbox. */
export class PartyRoom extends Room<{ state: PartyState; client: PartyClient }> {
  /** The rules say when a party is over, and it outlives its connections. */
  override autoDispose = false;
  /** Each action and each tick sends its own patch. With no rate at all, Colyseus would start a 60 Hz timer. */
  override patchRate = 5000;
  session!: Session;
  code = "";
  sync!: StateSync;
  savedRoom!: RoomKeeper;
  /** By member id. A client that was replaced or dismissed is not here, though its socket may still be closing. */
  readonly #members = new Map<string, PartyClient>();
  #services!: Services;
  #log!: Logger;
  #world!: HostedWorld;
  #profiles!: PartyProfiles;
  #keeper!: PartyKeeper;
  #delays!: DelayMeter;
  #audience?: AudienceFeed;
  #stopTicking?: () => void;

  override async onCreate({ services, ...options }: PartyOptions & { services: Services }): Promise<void> {
    const { clock, codes, log, offer, ticker } = services;
    this.roomId = options.id;
    this.session = openSession(options, services);
    this.#services = services;
    this.savedRoom = new RoomKeeper(this.session, services);
    this.#log = log.child({ sessionId: this.roomId });
    this.#world = new HostedWorld(this.session, services, () =>
      this.#end(CLOSE.sessionEnded, "World opened elsewhere"),
    );
    this.#world.replaceWith(options.opened);
    this.#profiles = new PartyProfiles(this.session, services, (rule) => this.#act(rule));
    this.code = await codes.claim(this.roomId, options.creator.address, options.code).catch(rethrowAsText);
    this.#keeper = new PartyKeeper(this.session, this.code, services, () => this.#giveWay());

    const state = new PartyState();
    this.sync = new StateSync(state, this.session, clock, () => this.broadcastPatch());
    this.state = state;
    this.#delays = new DelayMeter(this.session, this.#members);
    this.#audience = new AudienceFeed(this.session, this.sync, clock);
    this.onMessage("*", (client: PartyClient, type: unknown, data: unknown) =>
      client.ref.inbox?.handle(() => this.receive(client, parseClientMessage(type, data ?? undefined, offer.messages))),
    );
    this.#stopTicking = ticker.add((nowMs) => this.#tick(nowMs));
    updateListing(this, this.session, this.code, this.#services);
    this.#log.info({ game: options.game.id }, options.saved ? "Session restored" : "Session created");
  }

  /** Colyseus calls this as `state` is set, offering its plain schema serializer. */
  override setSerializer(): void {
    super.setSerializer(this.sync);
  }

  override onAuth(_client: PartyClient, ticket: Ticket): Promise<Arrival> {
    return checkTicket(ticket, this.#services);
  }

  override onJoin(client: PartyClient, { caller, wantsReasons }: Ticket, arrival: Arrival): void {
    try {
      // To be told that the party has ended would make them give up on it.
      if (this.#keeper.hasLeft) throw unreachable();
      this.#act((session, nowMs) => {
        const id = arrive(session, arrival, nowMs);
        // The newest connection wins, even while the old one still looks alive.
        this.#dismiss({ id, code: CLOSE.replaced, reason: "Replaced by a newer connection" });
        client.userData = { id, role: arrival.role, caller, isLetIn: false };
        this.#members.set(id, client);
        this.#logComing(client, "Connected");
      });
    } catch (error) {
      throw joinError(error, this.#services, wantsReasons);
    }
    client.ref.inbox ??= new Inbox(this.#services, ({ type, data }) => client.send(type, data));
    this.clock.setTimeout(() => client.state === ClientState.JOINING && client.leave(), ACKNOWLEDGE_WITHIN_MS);
  }

  /** The connection was lost. Its seat is held. */
  override onDrop(client: PartyClient): void {
    if (!this.#isMember(client)) return;
    this.#forget(client);
    this.#logComing(client, "Dropped");
    this.#act((session, nowMs) => drop(session, client.userData.id, nowMs));
  }

  /** They went on purpose. Colyseus calls this after `onDrop` too, when they are a member no longer. */
  override onLeave(client: PartyClient): void {
    if (this.#isMember(client)) this.#act((session, nowMs) => leave(session, client.userData.id, nowMs));
  }

  /** Every message, by whichever way it came, once its rate and shape have passed. */
  receive(client: PartyClient, message: ClientMessage): Promise<void> | void {
    if (message.type === "ping") return client.send("pong", { serverT: Math.round(this.#services.clock.now()) });
    if (!this.#isMember(client)) throw Refusal.of("NOT_IN_SESSION", "hasLeft");
    if (message.kind === "entry") return this.#enterAgain(client, message);
    if (message.kind === "profile") return this.#profiles.receive(client.userData, message);
    if (message.kind !== "other")
      return this.#act((session, nowMs) => dispatch(session, client.userData.id, message, nowMs));
    if (message.type === "delay:echo") return this.#delays.hear(client, message.data.id, this.#services.clock.now());
    if (message.type === "set_account") return this.#setAccount(client, message.data);
    return message.type === "select_game" || message.type === "share_home"
      ? this.#world.answer(client.userData, message, (rule) => this.#act(rule))
      : this.onLeave(client);
  }

  #tick(nowMs: number): void {
    if (!this.#keeper.mayRunAt(nowMs)) return this.#giveWay();
    try {
      this.sync.tick(tickSession(this.session, nowMs));
      this.#publish();
      this.#delays.tick(nowMs);
      this.#audience?.tick(nowMs);
    } catch (err) {
      this.#log.error({ err }, "The session's tick threw");
      this.#end(CLOSE.sessionEnded, "Internal error");
    }
  }

  override onBeforeShutdown(): void {
    this.#end(CLOSE.serverStopping, "Server stopping");
  }

  /** The monitor's Dispose button. Its page chokes on the text that Colyseus's own method can return. */
  override async disconnect(code?: number): Promise<void> {
    if (code === CLOSE.serverStopping) this.onBeforeShutdown();
    else this.#end(CLOSE.sessionEnded, "Closed by the server's admin");
  }

  /** It also runs when `onCreate` has thrown. */
  override onDispose(): void {
    this.#stopTicking?.();
    this.#audience?.stop();
    this.#world.replaceWith(null);
    this.#services.codes.release(this.roomId);
    this.#services.metrics.players.dec(this.metadata?.players ?? 0);
  }

  /** For /debug, on any process. */
  report(): PartyReport {
    return reportOn(this.session, this.code, this.#members.size);
  }

  /** For the routes of a saved room, on any process. */
  async followRoom(news: RoomNews): Promise<void> {
    await this.savedRoom.follow(news);
    this.#publish();
  }

  /** Applies a rule and sends its effects at once. That is how an edge gets ahead of the tick. */
  #act(rule: (session: Session, nowMs: number) => void): void {
    const nowMs = this.#services.clock.now();
    if (!this.#keeper.mayRunAt(nowMs)) return this.#giveWay();
    try {
      rule(this.session, nowMs);
    } finally {
      this.#publish();
    }
  }

  #publish(): void {
    const { session } = this;
    if (!session.changed && !session.ended && session.outbox.length === 0) return;
    const notices = session.outbox.splice(0);
    for (const notice of notices) {
      if (notice.kind === "close") this.#dismiss(notice);
      if (notice.kind === "edge") this.sync.edge(notice.playerId, notice.state);
    }
    if (session.changed) {
      updateListing(this, this.session, this.code, this.#services);
      this.#keeper.noteChange();
      this.savedRoom.keepSoon();
    }
    // State goes first, so that a client hearing of an event already has the lobby that it belongs to.
    this.sync.publish();
    for (const notice of notices) this.#carryOut(notice);
    if (session.ended) this.#end(CLOSE.sessionEnded, "Session ended");
  }

  #carryOut(notice: Notice): void {
    if (notice.kind === "message") this.#tell(notice.to, notice.message);
    else if (notice.kind === "welcome") this.#welcome(this.#members.get(notice.id));
    else if (notice.kind === "save") this.#world.save(notice);
    else if (notice.kind === "saveRoom")
      void this.savedRoom.save(this.#members.get(notice.id)?.userData, notice.name).then(() => this.#publish());
    else if (notice.kind === "progress") this.#services.profiles.recorder.record(notice.profileId, notice.outcome);
    else if (notice.kind === "links") this.#say(this.#members.get(notice.id), linksToShare);
    else if (notice.kind === "log") {
      this.#log[notice.level]({ playerId: notice.playerId, err: notice.error }, notice.text);
      if (notice.error) this.#services.onGameThrew(this.session.game.id, notice.error);
    }
  }

  #tell(to: Recipient, { type, data }: ServerMessage): void {
    if (typeof to === "object") return this.#members.get(to.id)?.send(type, data);
    for (const id of membersIn(this.session, to)) {
      const client = this.#members.get(id);
      if (client?.userData.isLetIn) client.send(type, data);
    }
  }

  #welcome(client: PartyClient | undefined): void {
    if (!client) return;
    const greet = (): void => this.#say(client, greeting);
    client.userData.isLetIn = !this.session.audience.fans.has(client.userData.id);
    const [from, to] = client.userData.isLetIn ? [this.#audience, this.sync] : [this.sync, this.#audience];
    from?.remove(client);
    to?.add(client, greet);
    this.#profiles.welcome(client.userData.id);
  }

  /** An audience's comings and goings would drown the log. */
  #logComing({ userData: { id, role } }: PartyClient, text: string): void {
    this.#log[this.session.audience.fans.has(id) ? "debug" : "info"]({ playerId: id, role }, text);
  }

  /** For what the rules cannot say themselves, since they know neither the code nor the server's address. */
  #say(client: PartyClient | undefined, compose: typeof greeting): void {
    if (client) this.#tell(client.userData, compose(client.userData, this.session, this.code, this.#services));
  }

  /** A repeated create or join gets the same answer. */
  async #enterAgain(client: PartyClient, message: ClientMessage & { kind: "entry" }): Promise<void> {
    if (!(await isSameEntry(message, client.userData, this.roomId, this.#services)))
      throw Refusal.of("WRONG_PHASE", "alreadyJoined");
    if (this.#isMember(client)) this.#say(client, greeting);
  }

  async #setAccount(client: PartyClient, { accountToken }: ClientMessages["set_account"]): Promise<void> {
    const accountId = accountToken === undefined ? null : await this.#services.accounts.accountIdOf(accountToken);
    if (this.#isMember(client))
      this.#act((session, nowMs) => changeAccount(session, client.userData.id, accountId, nowMs));
  }

  #isMember(client: PartyClient): boolean {
    return this.#members.get(client.userData?.id) === client;
  }

  #forget(client: PartyClient): void {
    this.#members.delete(client.userData.id);
    this.sync.remove(client);
    this.#audience?.remove(client);
  }

  #dismiss({ id, code, reason, farewell }: Departure & { id: string }): void {
    const client = this.#members.get(id);
    if (!client) return;
    this.#forget(client);
    if (farewell) client.send(farewell.type, farewell.data);
    client.leave(code, reason);
  }

  /** Its people's pages try again, and find whichever process has the party now. */
  #giveWay(): void {
    this.#end(CLOSE.serverStopping, "Party moving");
  }

  #end(code: CloseCode, reason: string): void {
    if (!this.#stopTicking) return;
    this.#stopTicking();
    this.#stopTicking = undefined;
    this.#keeper.close(code === CLOSE.serverStopping ? "leave" : "end");
    this.session.ended = true;
    this.savedRoom.leave(code !== CLOSE.serverStopping);
    this.#log.info({ reason }, "Session ended");
    for (const id of this.#members.keys()) this.#dismiss({ id, code, reason });
    // Emptied first, the room is disposed of at once. Otherwise Colyseus would wait out any unused reservation.
    for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, code, reason);
    void super.disconnect();
  }
}

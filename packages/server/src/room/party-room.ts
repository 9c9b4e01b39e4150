import { ClientState, CloseCode, Room } from "@colyseus/core";
import { CLOSE } from "@romp/shared/protocol/codes";
import type { Arrival } from "@romp/shared/session/session";
import { PartyState } from "@romp/shared/sync/party-state";
import { writeLobby } from "@romp/shared/sync/write";
import type { Wire } from "../party/member.ts";
import { joinParty } from "../party/membership.ts";
import type { Party } from "../party/party.ts";
import { PatchFeed } from "../rooms/patch-feed.ts";
import type { RoomClient } from "../rooms/room-client.ts";
import { type PartyReport, reportOn } from "./report.ts";
import type { Services } from "./services.ts";

export const ROOM_NAME = "party";

/** What matchmaking found out, kept with the seat reservation. */
export interface Ticket {
  arrival: Arrival;
  origin: string;
}

/** Carries one party over Colyseus. It holds no rule and names no game. */
export class PartyRoom extends Room<{ state: PartyState; client: RoomClient }> {
  override state = new PartyState();
  override autoDispose = false;
  #party!: Party;
  #services!: Services;
  #feed!: PatchFeed;

  override onCreate({ party, services }: { party: Party; services: Services }): void {
    this.#party = party;
    this.#services = services;
    this.roomId = party.session.id;
    // The party sends patches itself. With no patch rate, Colyseus starts a 60 Hz timer unless a simulation is running.
    this.setTimestep(() => {}, 60_000);
    this.patchRate = null;

    writeLobby(this.state.lobby, party.lobby);
    this.#feed = new PatchFeed(this.state, party.session, () => this.broadcastPatch());
    party.feeds.push(this.#feed, { lobby: () => this.#list(), input() {}, frame() {}, flush() {} });
    this.#list();
    this.onMessage("*", (client: RoomClient, type: unknown, data: unknown) =>
      client.connection.receive(type, data ?? undefined),
    );
  }

  override onJoin(client: RoomClient, { arrival, origin }: Ticket): void {
    const wire: Wire = {
      send: ({ type, data }) => client.send(type, data),
      close: (code, reason) => client.leave(code, reason),
      follow: (viewer, greet) => {
        const unfollow = this.#feed.follow(client, viewer);
        // One who waited for the host was past this point of the handshake, and was sent nothing then.
        if (client.state === ClientState.JOINED) this.#sendFullState(client);
        greet();
        return unfollow;
      },
    };
    client.connection.membership = joinParty(this.#party, arrival, wire, origin, this.#services);
  }

  override onLeave({ connection }: RoomClient, code?: number): void {
    if (code === CloseCode.CONSENTED && connection.membership?.isCurrent()) connection.receive("leave", {});
    connection.closed();
  }

  /** The monitor's Dispose button calls this too, and its page chokes on the text that Colyseus's method can return. */
  override async disconnect(): Promise<void> {
    this.#party.end(CLOSE.sessionEnded, "Closed by the server's admin");
    await super.disconnect();
  }

  /** For /debug, on any process. */
  report(): PartyReport {
    return reportOn(this.#party);
  }

  #sendFullState(client: RoomClient): void {
    (this as unknown as { sendFullState(client: RoomClient): void }).sendFullState(client);
  }

  /** What the monitor lists. */
  #list(): void {
    const { code, lobby, session, log } = this.#party;
    const metadata = { code, game: lobby.game, phase: lobby.phase, players: session.seats.length };
    if (JSON.stringify(metadata) === JSON.stringify(this.metadata)) return;
    this.setMetadata(metadata).catch((err: unknown) => log.warn({ err }, "The room's listing was not updated"));
  }
}

import {
  type ClientMessage,
  describeProblem,
  type EntryMessage,
  type MessageTable,
  parseClientMessage,
} from "@romp/shared/protocol/client-messages";
import { CLOSE, Refusal, refusalFromText } from "@romp/shared/protocol/codes";
import type { ServerMessage } from "@romp/shared/protocol/server-messages";
import { matchMaker } from "colyseus";
import { z } from "zod";
import type { Caller } from "../network/callers.ts";
import { unreachable } from "../room/codes.ts";
import { Inbox } from "../room/inbox.ts";
import { JsonClient, type JsonLine, toJson } from "../room/json-client.ts";
import type { Matchmaking } from "../room/matchmaking.ts";
import type { PartyClient } from "../room/member.ts";
import type { PartyRoom } from "../room/party-room.ts";
import type { Services } from "../room/services.ts";
import { type RoomLink, relay } from "./relay.ts";

const envelope = z.object({ type: z.string(), data: z.unknown().optional(), t: z.number().optional() });

function parse(text: string, messages: MessageTable): ClientMessage {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw Refusal.of("INVALID_PAYLOAD", "notJson", { example: '{"type":"ping"}' });
  }
  const { data: message, error } = envelope.safeParse(json);
  if (error) throw Refusal.of("INVALID_PAYLOAD", "badRequest", { detail: describeProblem(error) });
  return parseClientMessage(message.type, message.data, messages);
}

/** Makes a line that speaks JSON one more client of a room. It joins with a message, and may leave and join another. */
export class JsonAdapter {
  readonly inbox: Inbox;
  readonly #line: JsonLine;
  readonly #caller: Caller;
  readonly #matchmaking: Matchmaking;
  readonly #services: Services;
  readonly #onJoined: (isJoined: boolean) => void;
  #room: RoomLink | null = null;
  #isDropped = false;

  constructor(
    line: JsonLine,
    caller: Caller,
    matchmaking: Matchmaking,
    services: Services,
    onJoined: (isJoined: boolean) => void,
  ) {
    this.inbox = new Inbox(services, (message) => this.#send(message));
    this.#line = line;
    this.#caller = caller;
    this.#matchmaking = matchmaking;
    this.#services = services;
    this.#onJoined = onJoined;
  }

  read(text: string): void {
    this.inbox.handle(() => {
      const message = parse(text, this.#services.offer.messages);
      if (this.#room) return this.#room.receive(message);
      if (message.kind === "entry") return this.#enter(message);
      if (message.type !== "ping") throw Refusal.of("NOT_IN_SESSION", "notJoined");
      return this.#send({ type: "pong", data: { serverT: Math.round(this.#services.clock.now()) } });
    });
  }

  /** For a line from another process, which has made the reservation. It serves that one seat. */
  takeRelayedSeat(roomId: string, reservationId: string): void {
    this.inbox.handle(async () => {
      this.#keep(await this.#join(roomId, reservationId, this.#line));
      if (!this.#room) this.#line.close();
    });
  }

  drop(): void {
    this.#isDropped = true;
    this.#room?.drop();
  }

  async #enter(message: EntryMessage): Promise<void> {
    const seat = await this.#matchmaking.reserve(message, this.#caller, true);
    const line: JsonLine = {
      send: (json) => this.#line.send(json),
      close: (code, reason) => {
        this.#room = null;
        // Whoever leaves on purpose keeps their line.
        if (code === CLOSE.left) this.#onJoined(false);
        else this.#line.close(code, reason);
      },
    };
    const isHere = seat.processId === matchMaker.processId;
    this.#keep(
      await (isHere ? this.#join(seat.roomId, seat.sessionId, line) : relay(seat, line, this.#services.settings)),
    );
  }

  /** Null if the room refuses, which the line is told. */
  async #join(roomId: string, reservationId: string, line: JsonLine): Promise<RoomLink | null> {
    const room = matchMaker.getLocalRoomById(roomId) as PartyRoom;
    const client = new JsonClient(reservationId, line, this.#services.clock);
    try {
      await client.join(room);
      return {
        receive: (message) => room.receive(client as JsonClient & PartyClient, message),
        drop: () => client.drop(),
      };
    } catch (error) {
      const { data } = refusalFromText((error as Error).message) ?? unreachable();
      this.#send({ type: "error", data });
      return null;
    }
  }

  #keep(room: RoomLink | null): void {
    this.#room = room;
    if (this.#isDropped) room?.drop();
    else if (room) this.#onJoined(true);
  }

  #send(message: ServerMessage): void {
    this.#line.send(toJson(message, this.#services.clock));
  }
}

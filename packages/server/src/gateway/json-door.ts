import { describeProblem } from "@romp/shared/protocol/client-messages";
import { CLOSE, Refusal } from "@romp/shared/protocol/codes";
import type { RawData, WebSocket } from "ws";
import { z } from "zod";
import type { Caller } from "../network/callers.ts";
import { sendOrDrop } from "../network/sockets.ts";
import type { Door } from "../network/upgrades.ts";
import { Connection, type Doorway } from "../party/connection.ts";
import type { Entrance } from "../party/entrance.ts";
import type { Wire } from "../party/member.ts";
import { joinParty } from "../party/membership.ts";
import type { Party } from "../party/party.ts";
import type { Services } from "../room/services.ts";
import { Doorstep } from "./doorstep.ts";
import { JsonFeed, toJson } from "./json-feed.ts";
import { relay } from "./relay.ts";

const envelope = z.object({ type: z.string(), data: z.unknown().optional(), t: z.number().optional() });

function unwrap(frame: RawData): z.output<typeof envelope> | Refusal {
  try {
    const parsed = envelope.safeParse(JSON.parse(String(frame)));
    return parsed.data ?? new Refusal("INVALID_PAYLOAD", describeProblem(parsed.error));
  } catch {
    return new Refusal("INVALID_PAYLOAD", 'Send JSON text, such as {"type":"ping"}.');
  }
}

/** /ws: the same parties through a plain WebSocket. */
export function jsonDoor(entrance: Entrance, services: Services): Door {
  const { clock, settings } = services;
  const doorstep = new Doorstep(clock);

  function serve(socket: WebSocket, caller: Caller): void {
    const send: Wire["send"] = (message) => sendOrDrop(socket, toJson(message, clock));
    // Whoever leaves on purpose keeps their socket, and may join again.
    const close = (code: number, reason: string): void =>
      code === CLOSE.left ? doorstep.add(socket, caller.address) : socket.close(code, reason);
    const wireTo = (party: Party): Wire => ({
      send,
      close,
      follow(viewer, greet): () => void {
        greet();
        return JsonFeed.of(party, clock).follow(socket, viewer);
      },
    });
    const join: Doorway["join"] = async (destination, message) => {
      const membership =
        "party" in destination
          ? joinParty(destination.party, destination.arrival, wireTo(destination.party), caller.origin, services)
          : await relay(destination, message, { forward: (json) => sendOrDrop(socket, json), close }, settings);
      doorstep.remove(socket);
      return membership;
    };

    const connection = new Connection({ send, caller, join }, entrance, services);
    doorstep.add(socket, caller.address);
    socket.on("message", (frame) => {
      if (socket.readyState !== socket.OPEN || !connection.isWithinRate()) return;
      const message = unwrap(frame);
      if (message instanceof Refusal) connection.refuse(message);
      else connection.receive(message.type, message.data);
    });
    socket.on("close", () => {
      doorstep.remove(socket);
      connection.closed();
    });
  }

  // PUBLIC_ADDRESS may put a path in front.
  return ({ pathname }, caller) => (/\/ws\/?$/.test(pathname) ? (socket) => serve(socket, caller) : undefined);
}

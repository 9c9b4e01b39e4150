import { matchMaker } from "@colyseus/core";
import { type EntryMessage, parseClientMessage } from "@romp/shared/protocol/client-messages";
import { Refusal, refusalToText } from "@romp/shared/protocol/codes";
import { type Request, Router } from "express";
import { statusOf } from "../http/errors.ts";
import type { Callers } from "../network/callers.ts";
import type { Entrance } from "../party/entrance.ts";
import { refusalFor } from "../party/refusals.ts";
import { ROOM_NAME, type Ticket } from "../room/party-room.ts";
import type { Services } from "../room/services.ts";
import { refusingReservation } from "./room-door.ts";

/** `join` and `joinOrCreate` would put a stranger in any open party, so only these two ways in exist. */
function entryMessage({ params: { method, target }, body }: Request): EntryMessage {
  const { role, ...options } = (body ?? {}) as Record<string, unknown>;
  const parse = (type: EntryMessage["type"], data: object): EntryMessage =>
    parseClientMessage(type, data) as EntryMessage;
  if (method === "create" && target === ROOM_NAME) return parse("display:create_session", options);
  if (method !== "joinById") throw new Refusal("NOT_FOUND", `Use create("${ROOM_NAME}") or joinById(sessionId).`);
  const isDisplay = role === "display" || "displayToken" in options;
  return parse(isDisplay ? "display:join" : "phone:join", { ...options, sessionId: target });
}

/** The HTTP half of joining through colyseus.js. */
export function matchmakingRoutes(entrance: Entrance, callers: Callers, services: Services): Router {
  return Router().post("/matchmake/:method/:target", async (request, response) => {
    try {
      const { address, origin } = callers.of(request);
      const { sessionId, arrival } = await entrance.resolve(entryMessage(request), address);
      const room = await matchMaker.getRoomById(sessionId);
      if (!room) throw new Refusal("INTERNAL", "That party cannot be reached just now. Try again.");
      response.json(await matchMaker.reserveSeatFor(room, { arrival, origin } satisfies Ticket));
    } catch (error) {
      const refusal = refusalFor(error, services);
      const { code, message } = refusal;
      const reservation = refusingReservation(code);
      if (reservation) response.json(reservation);
      else response.status(statusOf(code)).json({ error: message, code, message: refusalToText(refusal) });
    }
  });
}

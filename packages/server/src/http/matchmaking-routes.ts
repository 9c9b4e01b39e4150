import { type EntryMessage, parseClientMessage } from "@romp/shared/protocol/client-messages";
import { Refusal, refusalToText } from "@romp/shared/protocol/codes";
import { cleanCode } from "@romp/shared/protocol/typed-text";
import { type Request, Router } from "express";
import type { Callers } from "../network/callers.ts";
import { REFUSAL_NUMBERS, refusalFor } from "../room/inbox.ts";
import type { Matchmaking } from "../room/matchmaking.ts";
import { ROOM_NAME } from "../room/party-room.ts";
import type { Services } from "../room/services.ts";
import { errorBody, statusOf } from "./errors.ts";

/** `join` and `joinOrCreate` would put a stranger in any open party, so only these two ways in exist. */
function entryMessage({ params: { method, target }, body }: Request): EntryMessage {
  const { role, reasons: _reasons, ...options } = (body ?? {}) as Record<string, unknown>;
  const parse = (type: EntryMessage["type"], data: object): EntryMessage =>
    parseClientMessage(type, data) as EntryMessage;
  if (method === "create" && target === ROOM_NAME) return parse("display:create_session", options);
  if (method !== "joinById") throw Refusal.of("NOT_FOUND", "noSuchWayIn", { room: ROOM_NAME });
  const isDisplay = role === "display" || "displayToken" in options;
  return parse(isDisplay ? "display:join" : "phone:join", { ...options, sessionId: target });
}

/** The HTTP half of joining through colyseus.js. Colyseus's own route knows no codes, and no caller's address. */
export function matchmakingRoutes(matchmaking: Matchmaking, callers: Callers, services: Services): Router {
  return Router()
    .get("/sessions/:code", async (request, response) => {
      const sessionId = await matchmaking.linkIdOf(cleanCode(request.params.code), callers.of(request));
      response.set("cache-control", "no-store").json({ sessionId });
    })
    .post("/matchmake/:method/:target", async (request, response) => {
      const wantsReasons = request.body?.reasons === true;
      try {
        response.json(await matchmaking.reserve(entryMessage(request), callers.of(request), wantsReasons));
      } catch (error) {
        const refusal = refusalFor(error, services);
        const { code } = refusal;
        // colyseus.js reports a failure here by its HTTP status, and 4101 is not one. The gateway's socket says it.
        if (code in REFUSAL_NUMBERS)
          response.json({
            name: ROOM_NAME,
            processId: "refused",
            roomId: code,
            sessionId: wantsReasons ? "reasons" : code,
          });
        else
          response
            .status(statusOf(code))
            .json({ ...errorBody(refusal), message: refusalToText(refusal, wantsReasons) });
      }
    });
}

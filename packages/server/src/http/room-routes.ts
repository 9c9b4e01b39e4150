import { Refusal } from "@romp/shared/protocol/codes";
import type { RoomDetails } from "@romp/shared/protocol/room";
import { cleanName } from "@romp/shared/protocol/typed-text";
import { matchMaker } from "colyseus";
import { type Request, Router } from "express";
import { z } from "zod";
import type { Callers } from "../network/callers.ts";
import { problem } from "../problem.ts";
import type { Matchmaking } from "../room/matchmaking.ts";
import type { PartyRoom } from "../room/party-room.ts";
import { RoomDoors } from "../room/room-doors.ts";
import type { RoomNews } from "../room/room-keeper.ts";
import type { Services } from "../room/services.ts";
import { hashRoomKey, type StoredRoom } from "../storage/rooms.ts";
import { parseBody } from "./errors.ts";
import { bearerOf } from "./world-owners.ts";

const NAMELESS = problem("roomNameMissing");
const renaming = z.object(
  { name: z.string(NAMELESS).max(1000, problem("worldNameTooLong")).transform(cleanName).refine(Boolean, NAMELESS) },
  NAMELESS,
);
/** The screen that asks stays signed in, by showing its token. */
const newBookmark = z.object({ displayToken: z.string().max(128).optional() }).default({});

/** `/room` is the room whose key is in the Authorization header. `/doors` is for its phones. */
export function roomRoutes(matchmaking: Matchmaking, callers: Callers, services: Services): Router {
  const { rooms, doorbell, links } = services;
  const doors = new RoomDoors(matchmaking, services);

  async function roomOf(request: Request): Promise<StoredRoom> {
    const key = bearerOf(request);
    const room = key && (await rooms.find("key_hash", hashRoomKey(key)));
    if (!room) throw Refusal.of("AUTH_FAILED", "bookmarkGone");
    return room;
  }

  async function detailsOf(request: Request): Promise<RoomDetails> {
    const room = await roomOf(request);
    const { joinUrl } = links.to(room.door, callers.of(request).origin);
    return { name: room.name, joinUrl, sessionId: await matchmaking.partyIn(room, callers.of(request)) };
  }

  /** The change is stored by now, so a party that cannot be reached is no reason to fail. */
  async function announce(request: Request, room: StoredRoom, news: RoomNews): Promise<void> {
    doorbell.ring(room.door);
    try {
      const sessionId = await matchmaking.partyIn(room, callers.of(request));
      if (sessionId) await matchMaker.remoteRoomCall<PartyRoom, "followRoom">(sessionId, "followRoom", [news]);
    } catch (err) {
      services.log.warn({ err, roomId: room.id }, "A room's party was not told of a change");
    }
  }

  return Router()
    .use((request, response, next) => {
      if (/^\/(room|doors)\b/.test(request.path)) response.set("cache-control", "no-store");
      next();
    })
    .get("/doors/:door", async (request, response) => {
      const { params, query } = request;
      if (typeof query.while !== "string")
        return void response.json(await doors.look(params.door, callers.of(request)));
      const asking = new AbortController();
      response.on("close", () => asking.abort());
      const known = query.while === "closed" ? null : query.while;
      response.json(await doors.waitForNews(params.door, known, callers.of(request), asking.signal));
    })
    .get("/room", async (request, response) => {
      response.json(await detailsOf(request));
    })
    .post("/room/name", async (request, response) => {
      const room = await roomOf(request);
      await rooms.rename(room.id, parseBody(renaming, request.body).name);
      await announce(request, room, { kind: "changed" });
      response.json(await detailsOf(request));
    })
    .post("/room/link", async (request, response) => {
      const room = await roomOf(request);
      await rooms.replaceDoor(room.id);
      await announce(request, room, { kind: "changed" });
      response.json(await detailsOf(request));
    })
    .post("/room/bookmark", async (request, response) => {
      const room = await roomOf(request);
      const { displayToken } = parseBody(newBookmark, request.body);
      const roomKey = await rooms.replaceKey(room.id);
      // Read again, since the old bookmark may have opened another party meanwhile.
      await announce(request, (await rooms.find("id", room.id)) ?? room, { kind: "newKey", displayToken });
      response.json({ roomKey });
    })
    .post("/room/close", async (request, response) => {
      await announce(request, await roomOf(request), { kind: "close" });
      response.json({ ok: true });
    })
    .delete("/room", async (request, response) => {
      const room = await roomOf(request);
      await rooms.delete(room.id);
      await announce(request, room, { kind: "changed" });
      response.json({ ok: true });
    });
}

import { once } from "node:events";
import { request } from "node:http";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { getReady } from "../../test/clients.ts";
import { startTestServer } from "../../test/test-server.ts";

const words = (text) => fc.constantFrom(...text.split(" "));
const type = words(
  "display:create_session display:join phone:join join_game select_hero set_ready set_name set_assists select_game " +
    "start_game end_game set_player_count kick_player transfer_host set_admission admit_player set_option add_bot " +
    "phone:running_state phone:lane_position phone:plank_state phone:jump phone:move phone:build leave __proto__ toString",
);
const key = words(
  "sessionCode sessionId token name heroId ready game worldId accountToken playerCount playerId admission intensity " +
    "lane active seq x y gait email password role displayToken value constructor",
);
const value = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: "binary" }),
  words("dash island ask run"),
  fc.nat(8),
);
const data = fc.oneof(fc.dictionary(key, value, { maxKeys: 2 }), value);
/** Colyseus's own codes come first in a frame, so most of these start with one. */
const bytes = fc
  .tuple(fc.integer({ min: 8, max: 24 }), fc.uint8Array({ maxLength: 40 }))
  .map(([code, rest]) => Buffer.from([code, ...rest]));
const route = words(
  "/ /play/ /watch/ /sessions/ /auth/register /auth/login /worlds /worlds/ /matchmake/create/party /matchmake/joinById/ " +
    "/matchmake/reconnect/ /debug /colyseus/ /https /assets/ /ws",
);
const call = fc.record({
  route,
  tail: words(" % %00 %e2%82 ../.. __proto__ 1234 a/b"),
  method: words("GET POST DELETE PUT"),
  data,
});
const round = fc.record({
  messages: fc.array(fc.tuple(type, data), { minLength: 10, maxLength: 10 }),
  frames: fc.array(bytes, { minLength: 4, maxLength: 4 }),
  calls: fc.array(call, { minLength: 4, maxLength: 4 }),
});

async function statusOf(server, { route, tail, method, data }) {
  const body = JSON.stringify(data);
  const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(body) };
  const [response] = await once(request(server.url, { path: route + tail, method, headers }).end(body), "response");
  return response.resume().statusCode;
}

test("fuzzing both doors and the routes faults nothing, and a race elsewhere never notices", async () => {
  const server = await startTestServer({ MAX_SESSIONS_PER_IP: "1000", SESSION_CODE_LENGTH: "8" });
  const display = await server.display("colyseus", { playerCount: 1 });
  const racer = await server.phone(display, "colyseus");
  await getReady(racer);
  await server.advance(3100);
  const [lobby, lobbiesHeard, framesHeard] = [
    display.lobby,
    display.all("lobby_update").length,
    display.all("game:state").length,
  ];
  const rounds = await fc.sample(round, { seed: 7, numRuns: 100 });

  for (const { messages, frames, calls } of rounds) {
    const target = await server.display();
    const clients = [
      target,
      await server.phone(target, "ws"),
      await server.phone(target, "colyseus"),
      await server.socket(),
    ];
    for (const client of clients) for (const message of messages) client.send(...message);
    for (const frame of frames) {
      clients[1].socket.send(frame);
      clients[2].room.connection.send(frame);
    }
    const cutOff = new WebSocket(`${server.url}/ws`);
    await once(cutOff, "open");
    cutOff._socket.end(frames[0]);
    cutOff.on("error", () => {});
    for (const status of await Promise.all(calls.map((it) => statusOf(server, it)))) expect(status).toBeLessThan(500);
    racer.send("phone:running_state", { intensity: 1 });
    await server.advance(100);
    await Promise.all(clients.map((client) => client.drop()));
  }

  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
  expect(display.lobby).toEqual(lobby);
  expect(display.all("lobby_update")).toHaveLength(lobbiesHeard);
  expect(Math.abs(display.all("game:state").length - framesHeard - 3 * rounds.length)).toBeLessThanOrEqual(1);
  expect([...display.all("error"), ...racer.all("error")]).toEqual([]);
});

/** The rules are fuzzed in shared/src/session. This is for what lies between them and a socket. */
import { once } from "node:events";
import { request } from "node:http";
import { dash } from "@romp/shared/games/dash/dash";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { anyMessage, fillBlanks } from "../../../shared/test/any-message.ts";
import { brokenLobbyPromises } from "../../../shared/test/promises.ts";
import { DOORS, getReady } from "../../test/clients.ts";
import { ADMIN, startTestServer } from "../../test/test-server.ts";

const words = (text) => fc.constantFrom(...text.split(" "));
const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.dictionary(words("name email password role token __proto__ constructor"), fc.jsonValue({ maxDepth: 1 })),
);
const message = fc.oneof(
  { weight: 9, arbitrary: anyMessage() },
  fc.record({ type: words("join_game __proto__ toString *"), data: junk }),
);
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
  data: junk,
});
const round = fc.record({
  messages: fc.array(message, { minLength: 30, maxLength: 30 }),
  frames: fc.array(bytes, { minLength: 4, maxLength: 4 }),
  calls: fc.array(call, { minLength: 4, maxLength: 4 }),
});

async function statusOf(server, { route, tail, method, data }) {
  const body = JSON.stringify(data);
  const headers = { "content-type": "application/json", "content-length": Buffer.byteLength(body) };
  const [response] = await once(request(server.url, { path: route + tail, method, headers }).end(body), "response");
  return response.resume().statusCode;
}

/** Opens /ws, writes bytes that are no WebSocket frame, and hangs up. */
async function cutOff(server, bytes) {
  const socket = new WebSocket(`${server.url}/ws`).on("error", () => {});
  const [[response]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
  response.socket.end(bytes);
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
  const rounds = await fc.sample(round, { seed: 7, numRuns: 30 });
  const answers = [];

  for (const [index, { messages, frames, calls }] of rounds.entries()) {
    const [door, otherDoor] = index % 2 ? DOORS : DOORS.toReversed();
    const target = await server.display(door, index % 3 ? {} : { game: "cup" });
    const members = [
      target,
      await server.phone(target, otherDoor),
      await server.phone(target, door),
      await server.watcher(target, otherDoor),
    ];
    const clients = [...members, await server.socket()];
    const isOpen = ({ closeCode }) => closeCode === null;
    for (const [turn, { type, data }] of messages.entries()) {
      const client = clients[turn % clients.length];
      if (!isOpen(client)) continue;
      answers.push(await client.ask(type, fillBlanks(data, target.lobby)));
      // A socket at /ws outlives its party, but hears no more of it.
      if (type === "leave") await client.drop();
    }
    await server.advance(100);

    const { sessions } = (await server.http("/debug", { headers: ADMIN })).body;
    const report = sessions.find(({ sessionId }) => sessionId === target.lobby.gameId);
    // The audience is sent less of the lobby, and later.
    for (const { lobby } of members.filter((it) => isOpen(it) && !it.last("lobby_update").audience)) {
      expect(brokenLobbyPromises(lobby)).toEqual([]);
      const seats = lobby.slots.filter(({ playerId }) => playerId !== null);
      expect(report).toMatchObject({ game: lobby.game, phase: lobby.phase, hostId: lobby.hostId, seats });
    }

    for (const { socket, room } of members.filter(isOpen)) {
      for (const frame of frames) (socket ?? room.connection).send(frame);
    }
    await cutOff(server, frames[0]);
    for (const status of await Promise.all(calls.map((it) => statusOf(server, it)))) expect(status).toBeLessThan(500);
    racer.send("phone:running_state", { intensity: 1 });
    await server.settle();
    await Promise.all(clients.map((client) => client.drop()));
  }

  expect(answers).not.toContain("INTERNAL");
  expect(answers.filter((code) => code !== "INVALID_PAYLOAD").length / answers.length).toBeGreaterThan(0.6);
  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
  expect(display.lobby).toEqual(lobby);
  expect(display.all("lobby_update")).toHaveLength(lobbiesHeard);
  const framesDue = (dash.sync.hz * 100 * rounds.length) / 1000;
  expect(Math.abs(display.all("game:state").length - framesHeard - framesDue)).toBeLessThanOrEqual(1);
  expect([...display.all("error"), ...racer.all("error")]).toEqual([]);
});

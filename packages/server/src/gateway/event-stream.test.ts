import { CLOSE } from "@romp/shared/protocol/codes";
import { expect, onTestFinished, test } from "vitest";
import { clientsOf, getReady, openStream } from "../../test/clients.ts";
import { startProxy } from "../../test/proxy.ts";
import { startTestServer } from "../../test/test-server.ts";
import { JOIN_WITHIN_MS } from "./gateway.ts";

test("over plain HTTP, a display and a phone share a race with a colyseus.js phone", async () => {
  const server = await startTestServer();
  const display = await server.display("events");
  const phones = [await server.phone(display, "events"), await server.phone(display, "colyseus")];
  for (const phone of phones) await getReady(phone);
  await server.advance(3100);
  phones[0].send("phone:input", { intensity: 1 });
  phones[0].send("phone:jump");
  await server.advance(250);
  expect(display.all("input:event")).toMatchObject([{ playerId: phones[0].id, type: "jump" }]);
  expect(display.last("game:state").players.map(({ distance }) => distance > 0)).toEqual([true, false]);

  const back = await server.phone(display, "ws", { token: phones[0].welcome.token });
  expect([back.id, await phones[0].closed]).toEqual([phones[0].id, CLOSE.replaced]);
});

test("it meets the same validator and rate limit as a socket", async () => {
  const server = await startTestServer({ RATE_LIMIT_PER_SEC: "10" });
  const phone = await server.phone(await server.display(), "events");
  expect(await phone.ask("phone:input", { lane: 7 })).toBe("INVALID_PAYLOAD");
  expect(await phone.ask("kick_player", { playerId: "nobody" })).toBe("NOT_IN_SESSION");
  for (let jump = 0; jump < 10; jump++) phone.send("phone:jump");
  await phone.until(() => phone.last("error").code === "RATE_LIMITED");
});

test("a stream that answers no pings is dropped, and its seat held", async () => {
  const server = await startTestServer({ WS_PING_INTERVAL_MS: undefined, WS_PING_TIMEOUT_MS: undefined });
  const wifi = await startProxy(server.port);
  onTestFinished(() => wifi.close());
  const display = await server.display("events");
  await clientsOf(wifi.url).phone(display, "events");
  wifi.stall();
  for (let pings = 0; pings < 3; pings++) await server.advance(3000);
  await display.until(({ lobby }) => !lobby.slots[0].connected);
  expect(display.closeCode).toBeNull();
});

test("a stream that joins nothing is closed, and a bad request is told what to send", async () => {
  const server = await startTestServer();
  const idler = await openStream(server.url);
  await server.advance(JOIN_WITHIN_MS);
  expect(await idler.closed).toBe(CLOSE.neverJoined);
  expect((await server.http("/events")).body.error).toMatch("text/event-stream");
  expect((await server.http("/events", { body: { messages: [] } })).body.error).toMatch("{ stream, messages }");
});

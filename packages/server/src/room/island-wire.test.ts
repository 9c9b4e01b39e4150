import { STEP_MS } from "@romp/shared/games/island/movement";
import { expect, test } from "vitest";
import { DOORS } from "../../test/clients.ts";
import { circling, dropIn, groundCoveredM, newIsland, register } from "../../test/islands.ts";
import { startTestServer } from "../../test/test-server.ts";

const rowOf = (viewer, { id }) => viewer.last("game:state").players.find(({ playerId }) => playerId === id);

/** Returns a function that tells how many bytes of messages a colyseus.js client has been sent since. */
function countBytes({ room }) {
  let bytes = 0;
  room.connection.transport.ws.addEventListener("message", ({ data }) => {
    // A test server pings far more often than a page does, to keep its clock in step.
    if (!Buffer.from(data).includes("pong")) bytes += data.byteLength;
  });
  return () => bytes;
}

test("among 50 runners a phone gets at most 6,600 B/s, at 15 Hz, with nobody's ack but its own", async () => {
  const server = await startTestServer();
  const display = await server.display("colyseus", await newIsland(server, await register(server)));
  const phones = [];
  while (phones.length < 50) {
    phones.push(await server.phone(display, phones.length < 2 ? "colyseus" : "ws"));
    await dropIn(phones.at(-1));
  }
  await server.advance(200);
  const [phone] = phones;
  const [bytes, framesBefore] = [countBytes(phone), phone.all("game:state").length];
  for (let seq = 1; seq <= 45; seq++) {
    for (const [index, runner] of phones.entries()) runner.send("phone:move", circling(seq, index));
    await server.advance(STEP_MS);
  }

  expect(bytes() / 3).toBeGreaterThan(3000);
  expect(bytes() / 3).toBeLessThanOrEqual(6600);
  expect(Math.abs(phone.all("game:state").length - framesBefore - 45)).toBeLessThanOrEqual(1);
  await server.advance(200);
  const acksSeenBy = (viewer) => viewer.last("game:state").players.filter((row) => "ack" in row);
  expect(acksSeenBy(phone)).toEqual([expect.objectContaining({ playerId: phone.id, ack: 45 })]);
  expect(acksSeenBy(display)).toEqual([]);
  for (const runner of phones) expect(rowOf(phone, runner).x).toBeCloseTo(rowOf(phones[49], runner).x, 9);
});

test.each(DOORS)("at the %s door, sending three times as fast gains at most a twentieth in 10 s", async (door) => {
  const server = await startTestServer();
  const display = await server.display("ws", await newIsland(server, await register(server)));
  const [honest, hasty] = [await server.phone(display, door), await server.phone(display, door)];
  for (const phone of [honest, hasty]) await dropIn(phone);
  await server.advance(5000);
  const from = display.all("game:state").length - 1;
  for (let seq = 1; seq <= 150; seq++) {
    honest.send("phone:move", circling(seq));
    for (const extra of [0, 1, 2]) hasty.send("phone:move", { ...circling(seq), seq: 3 * seq + extra });
    await server.advance(STEP_MS);
  }

  const frames = display.all("game:state").slice(from);
  expect(groundCoveredM(frames, honest)).toBeGreaterThan(39.5);
  expect(groundCoveredM(frames, hasty)).toBeLessThanOrEqual(1.05 * groundCoveredM(frames, honest));
});

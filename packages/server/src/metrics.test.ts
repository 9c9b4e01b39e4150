import { expect, test } from "vitest";
import { DOORS, getReady } from "../test/clients.ts";
import { ADMIN, startTestServer } from "../test/test-server.ts";

/** Each sample's value, by its name and labels. */
async function scrape(server) {
  const { headers, body } = await server.http("/metrics", { headers: ADMIN });
  expect(headers.get("content-type")).toMatch(/^text\/plain;.*version=0\.0\.4/);
  return Object.fromEntries(Array.from(body.matchAll(/^(\w\S*) (\S+)$/gm), ([, name, value]) => [name, Number(value)]));
}

test("/metrics follows sessions, players and connections up and down", async () => {
  const server = await startTestServer();
  const idle = await scrape(server);
  expect(idle).toMatchObject({ romp_sessions: 0, romp_players: 0, romp_connections: 0, romp_save_failures_total: 0 });
  expect(idle.process_resident_memory_bytes).toBeGreaterThan(0);

  const [display] = await Promise.all(DOORS.map((door) => server.display(door)));
  const [leaver, sleeper] = await Promise.all(DOORS.map((door) => server.phone(display, door)));
  expect(await scrape(server)).toMatchObject({ romp_sessions: 2, romp_players: 2, romp_connections: 4 });

  leaver.send("leave");
  await sleeper.drop();
  await leaver.drop();
  await expect.poll(() => scrape(server)).toMatchObject({ romp_sessions: 2, romp_players: 1, romp_connections: 2 });
});

test("/metrics times every tick of a race", async () => {
  const server = await startTestServer();
  await getReady(await server.phone(await server.display("ws", { playerCount: 1 })));
  await server.advance(4000);
  const before = await scrape(server);
  await server.advance(10_000);
  const after = await scrape(server);
  for (const name of ["romp_tick_duration_seconds_count", "romp_tick_lateness_seconds_count"]) {
    expect(Math.abs(after[name] - before[name] - 300)).toBeLessThanOrEqual(1);
  }
});

test.each(DOORS)("/metrics counts what is refused at the %s door, by reason", async (door) => {
  const server = await startTestServer();
  const display = await server.display();
  await server.phone(display);
  const guest = await server.phone(display, door);
  await guest.ask("start_game");
  await guest.ask("end_game");
  await guest.ask("phone:lane_position", { lane: "left" });
  await expect(server.phone(display, door, { token: "x".repeat(21) })).rejects.toThrow();
  const refused = Object.entries(await scrape(server)).filter(([name]) => name.startsWith("romp_messages_refused"));
  expect(Object.fromEntries(refused)).toEqual({
    'romp_messages_refused_total{reason="NOT_HOST"}': 2,
    'romp_messages_refused_total{reason="INVALID_PAYLOAD"}': 1,
    'romp_messages_refused_total{reason="INVALID_TOKEN"}': 1,
  });
});

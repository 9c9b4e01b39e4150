import { nextSeed, seeded } from "@romp/shared/random";
import { expect, onTestFinished, test, vi } from "vitest";
import { getReady } from "../../test/clients.ts";
import { startTestServer } from "../../test/test-server.ts";

/** The most bytes that 24 visible characters can take. */
const LONGEST_NAME = `\u0e01${"\u0e49".repeat(15)}`.repeat(24);

function watchWarnings() {
  const spies = ["warn", "error"].map((level) => vi.spyOn(console, level));
  onTestFinished(() => vi.restoreAllMocks());
  // colyseus.js remarks on every join that is refused.
  return () => spies.flatMap(({ mock }) => mock.calls).filter(([text]) => !/closed unexpectedly/.test(text));
}

async function ownWorld(server) {
  const { token } = (await server.http("/auth/register", { body: { email: "a@example.com", password: "long enough" } }))
    .body;
  const { world } = (await server.http("/worlds", { token, body: { name: "Home" } })).body;
  return { game: "island", worldId: world.id, accountToken: token };
}

function expectInStep(server, displays, phones) {
  const {
    session,
    sync: { lobby, frame },
  } = server.roomOf(displays[0]);
  for (const client of [...displays, ...phones]) expect(client.lobby).toEqual(lobby);
  if (!frame) return;
  const { columns, ownFields = [], toPhones } = session.game.sync;
  for (const client of toPhones ? [...displays, ...phones] : displays) {
    const expected = frame.players.map((row) => ({
      playerId: row.playerId,
      ...Object.fromEntries(
        Object.entries(columns).map(([name, step]) => [
          name,
          Array.isArray(step) ? row[name] : expect.closeTo(row[name], 1),
        ]),
      ),
      ...(row.playerId === client.id && Object.fromEntries(ownFields.map((name) => [name, row[name]]))),
    }));
    expect(client.last("game:state")).toEqual({ timeMs: frame.timeMs, players: expected });
  }
}

test("the fullest room with the longest names decodes to the server's state, for late joiners too", async () => {
  const warnings = watchWarnings();
  const server = await startTestServer();
  const display = await server.display("colyseus", await ownWorld(server));
  const phones = [];
  while (phones.length < 49) phones.push(await server.phone(display, "colyseus", { name: LONGEST_NAME }));
  await Promise.all(phones.map(getReady));
  await display.ask("set_admission", { admission: "ask" });
  const waiting = [];
  while (waiting.length < 16) waiting.push(await server.phone(display, "colyseus", { name: LONGEST_NAME }));
  await display.ask("admit_player", { playerId: waiting[0].id });
  await getReady(waiting[0]);
  const reloaded = await server.watcher(display, "colyseus", { displayToken: display.welcome.displayToken });
  for (const phone of phones) phone.send("phone:move", { seq: 5, x: 1, y: 0, gait: "run" });
  await server.advance(300);
  expect(reloaded.lobby.slots).toMatchObject(
    Array(50).fill({ name: expect.stringContaining(LONGEST_NAME.slice(0, 300)), playing: true }),
  );
  expectInStep(server, [reloaded], [...phones, waiting[0]]);
  expect(warnings()).toEqual([]);
});

test.each([1, 2, 3])(
  "through churn across both games, every client's state equals the server's (seed %i)",
  async (seed) => {
    const warnings = watchWarnings();
    const random = seeded(seed);
    const server = await startTestServer();
    const world = await ownWorld(server);
    const display = await server.display("colyseus");
    const clients = [display, await server.phone(display, "colyseus")];
    const gamesSeen = new Set();
    const open = (role) =>
      clients.filter(({ closeCode, welcome }) => closeCode === null && "token" in welcome === (role === "phone"));
    const keep = (entering) =>
      entering.then((client) => clients.push(client)).catch(({ code }) => expect(code).toMatch(/FULL|STARTED|TOKEN/));
    const actions = [
      () => keep(server.phone(display, "colyseus")),
      () => keep(server.phone(display, "colyseus")),
      () => keep(server.watcher(display, "colyseus")),
      (phone) => keep(server.phone(display, "colyseus", { token: phone.welcome.token })),
      (phone) => open("phone").length > 1 && phone.room.leave(),
      (phone) =>
        open("phone").length > 1 &&
        phone
          .drop()
          .then(() =>
            display.until(({ lobby }) => lobby.slots.some((slot) => slot.playerId === phone.id && !slot.connected)),
          ),
      (phone) => getReady(phone).then(() => display.ask("start_game")),
      (phone) => getReady(phone).then(() => server.advance(3100)),
      (phone, step) => phone.ask("phone:move", { seq: step, x: 0.5, y: -1, gait: "run" }),
      (phone) => phone.ask("phone:running_state", { intensity: 1 }),
      () => display.ask("add_bot"),
      (_phone, step) =>
        display.ask("end_game").then(() => display.ask("select_game", step % 2 ? world : { game: "dash" })),
    ];
    for (let step = 1; step <= 150; step++) {
      const phones = open("phone");
      await actions[nextSeed(random) % actions.length](phones[nextSeed(random) % phones.length], step);
      await server.advance(140);
      expectInStep(server, open("display"), open("phone"));
      if (server.roomOf(display).sync.frame) gamesSeen.add(display.lobby.game);
    }
    expect(gamesSeen.size).toBe(2);
    expect(warnings()).toEqual([]);
  },
);

import { setImmediate } from "node:timers/promises";
import { STEP_MS } from "@romp/shared/games/island/movement";
import { CLOSE } from "@romp/shared/protocol/codes";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { clientsOf, DOORS, getReady } from "../../test/clients.ts";
import { circling, dropIn, newIsland, register } from "../../test/islands.ts";
import { startProxy } from "../../test/proxy.ts";
import { startTestServer } from "../../test/test-server.ts";

const PINGS = { WS_PING_INTERVAL_MS: undefined, WS_PING_TIMEOUT_MS: undefined };

async function wifiTo(server) {
  const proxy = await startProxy(server.port);
  onTestFinished(() => proxy.close());
  return Object.assign(proxy, clientsOf(proxy.url));
}

const identity = ({ slot: { playerId, name, heroId } }) => ({ playerId, name, heroId });

describe.each(DOORS)("at the %s door", (door) => {
  test("after a ten-minute pizza break, every phone returns to its seat and hero", async () => {
    const server = await startTestServer();
    const wifi = await wifiTo(server);
    const display = await server.display(door);
    const phones = [];
    for (const heroId of display.lobby.heroes.slice(0, 4)) {
      phones.push(await wifi.phone(display, door));
      await phones.at(-1).ask("select_hero", { heroId });
    }
    wifi.cut();
    await display.until(({ lobby }) => lobby.hostId === null);
    await server.advance(10 * 60_000);
    for (const phone of phones.toReversed()) {
      expect(identity(await server.phone(display, door, { token: phone.welcome.token }))).toEqual(identity(phone));
    }
    await server.settle();
    expect(display.lobby).toMatchObject({ hostId: phones[0].id, slots: Array(4).fill({ connected: true }) });
  });

  test.each([5, 30, 120])(
    "a phone that sleeps for %i s in a race returns to it, and no queued jump fires",
    async (seconds) => {
      const server = await startTestServer();
      const wifi = await wifiTo(server);
      const display = await server.display(door, { playerCount: 1 });
      const phone = await wifi.phone(display, door);
      await getReady(phone);
      await server.advance(3100);
      await phone.ask("phone:running_state", { intensity: 1 });
      wifi.stall();
      phone.send("phone:jump");
      await server.advance(seconds * 1000);
      expect(display.last("input:state").running).toBe(false);

      const woken = await server.phone(display, door, { token: phone.welcome.token });
      wifi.resume();
      expect(await phone.closed).toBe(CLOSE.replaced);
      await Promise.all([woken.sync(), server.advance(100)]);
      expect(woken.slot).toMatchObject({ ...identity(phone), playing: true, connected: true });
      expect(woken.all("game:scene")).toHaveLength(1);
      expect(display.all("input:event")).toEqual([]);
    },
  );

  test("a reload of either page in any phase gives the same place", async () => {
    const server = await startTestServer();
    let display = await server.display(door, { playerCount: 1 });
    let phone = await server.phone(display, door);
    await phone.ask("select_hero", { heroId: phone.lobby.heroes[3] });
    const before = identity(phone);
    const reloadIn = async (phase) => {
      const [{ token }, { displayToken, sessionCode }] = [phone.welcome, display.welcome];
      await Promise.all([phone.drop(), display.drop()]);
      display = await server.watcher(display, door, { displayToken });
      phone = await server.phone(display, door, { token });
      await server.settle();
      expect(display.welcome).toMatchObject({ sessionCode, displayToken });
      expect(display.lobby).toMatchObject({ phase, slots: [before] });
    };
    await reloadIn("lobby");
    await getReady(phone);
    await reloadIn("countdown");
    await server.advance(4000);
    await reloadIn("playing");
    expect(display.lobby.paused).toBe(true);
    expect(display.last("game:state").players).toHaveLength(1);
    await server.advance(185_000);
    await reloadIn("results");
    expect(phone.last("game:over").standings).toHaveLength(1);
  });

  test("a socket that answers no pings is dropped after 9 s, and one that does is kept", async () => {
    // Colyseus's transport pings by the process's own timer.
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const server = await startTestServer(PINGS);
    onTestFinished(() => vi.useRealTimers());
    const wifi = await wifiTo(server);
    const display = await server.display(door);
    await wifi.phone(display, door);
    wifi.stall();
    const waitOn = async (ms) => {
      await server.settle();
      server.clock.advance(ms);
      vi.advanceTimersByTime(ms);
      await server.settle();
      return display.lobby.slots[0].connected;
    };
    expect([await waitOn(3000), await waitOn(3000), await waitOn(2999)]).toEqual([true, true, true]);
    await waitOn(1);
    await display.until(({ lobby }) => !lobby.slots[0].connected);
    for (let rounds = 0; rounds < 5; rounds++) await waitOn(3000);
    expect(display.closeCode).toBeNull();
  });
});

test("100 phones joining at once all get a seat or a reason, and none leaks", async () => {
  const server = await startTestServer();
  const displays = await Promise.all(Array.from({ length: 12 }, () => server.display()));
  const joins = Array.from({ length: 100 }, (_, n) => server.phone(displays[n % 12], DOORS[n % 5 ? 1 : 0]));
  const outcomes = await Promise.allSettled(joins);
  await server.settle();
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(4).fill("SESSION_FULL"));
  expect(displays.flatMap(({ lobby }) => lobby.slots.filter(({ connected }) => connected))).toHaveLength(96);
});

test("an Island phone that returns while it walks keeps hearing of its own steps, and of the others", async () => {
  const server = await startTestServer();
  const display = await server.display("colyseus", await newIsland(server, await register(server)));
  const friend = await server.phone(display, "ws");
  let phone = await server.phone(display, "colyseus");
  for (const player of [friend, phone]) await dropIn(player);
  for (let seq = 1; seq <= 20; seq++) {
    // Ticks fall between its seat and its first state, as they do on a real network.
    let isBack = false;
    const returning = server.phone(display, "colyseus", { token: phone.welcome.token }).finally(() => (isBack = true));
    while (!isBack) {
      server.clock.advance(STEP_MS);
      await setImmediate();
    }
    phone = await returning;
    phone.send("phone:move", circling(seq));
    await server.advance(300);
    const rows = phone.last("game:state").players;
    expect(rows.map(({ playerId }) => playerId)).toEqual([friend.id, phone.id]);
    expect(rows[1].ack).toBe(seq);
  }
});

test("a reservation that is never used holds no seat", async () => {
  const server = await startTestServer();
  const display = await server.display("ws", { playerCount: 1 });
  const { status } = await server.http(`/matchmake/joinById/${display.welcome.sessionId}`, { body: {} });
  expect(status).toBe(200);
  expect((await server.phone(display, "colyseus")).slot.connected).toBe(true);
});

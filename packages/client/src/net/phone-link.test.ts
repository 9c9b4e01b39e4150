import { CLOSE, type ErrorCode, Refusal } from "@romp/shared/protocol/codes";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PhoneLink } from "./phone-link.ts";
import { PlayerMemory } from "./player-memory.ts";

const { reserve, rooms, connectByHttp } = vi.hoisted(() => ({ reserve: vi.fn(), rooms: [], connectByHttp: vi.fn() }));
vi.mock("./server-address.ts", () => ({ SERVER_URL: "http://romp.test" }));
vi.mock("./reservation.ts", () => ({ reserve }));
vi.mock("./http-connection.ts", () => ({ connectByHttp }));
vi.mock("colyseus.js", () => ({
  Client: class {
    createRoom() {
      return rooms.at(-1);
    }
    consumeSeatReservation({ handshake }) {
      const room = this.createRoom();
      return handshake.then(() => room);
    }
  },
}));

/** The SDK's room, with the server's end in the test's hands. */
class FakeRoom {
  reconnection = { enabled: true };
  connection = { isOpen: true, close: vi.fn() };
  send = vi.fn((type: string) => type === "ping" && this.answersPings && this.say("pong", {}));
  answersPings = true;
  say = (_type: string, _data: unknown) => {};
  close = (_code: number) => {};
  onStateChange() {}
  onMessage(_type: string, listener: FakeRoom["say"]) {
    this.say = listener;
  }
  onLeave(listener: FakeRoom["close"]) {
    this.close = listener;
  }
  removeAllListeners() {
    this.close = () => {};
  }
}

let window: EventTarget;
let link: PhoneLink;
let attempts: (PromiseWithResolvers<object> & { atMs: number; options: Record<string, unknown> })[];

beforeEach(() => {
  vi.useFakeTimers();
  window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("location", new URL("http://romp.test"));
  attempts = [];
  connectByHttp.mockReset().mockReturnValue(new Promise(() => {}));
  reserve.mockImplementation(({ data: options }) => {
    attempts.push({ ...Promise.withResolvers(), atMs: Date.now(), options });
    return attempts.at(-1)?.promise;
  });
  const items = new Map<string, string>();
  const storage = {
    getItem: items.get.bind(items),
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  };
  link = new PhoneLink("party", new PlayerMemory(storage as unknown as Storage));
  link.connect();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function shakeHands(handshake = Promise.resolve()) {
  const room = new FakeRoom();
  rooms.push(room);
  attempts.at(-1)?.resolve({ handshake });
  await vi.advanceTimersByTimeAsync(0);
  return room;
}

async function admit() {
  const room = await shakeHands();
  room.say("lobby_update", { lobby: { slots: [{ playerId: "p", name: "Ada" }] } });
  room.say("session:joined", { playerId: "p", token: "secret" });
  return room;
}

async function fail(code?: ErrorCode) {
  attempts.at(-1)?.reject(code ? Refusal.from({ code, message: "No." }) : new Error("Failed to fetch"));
  await vi.advanceTimersByTimeAsync(0);
}

async function failRepeatedly(times: number) {
  for (let failure = 0; failure < times; failure++) {
    await fail();
    await vi.advanceTimersToNextTimerAsync();
  }
}

test.each([
  [1, [250, 500, 1000, 2000, 3000, 3000]],
  [0, [125, 250, 500, 1000, 1500, 1500]],
])("retries back off up to 3 s, less a jitter (%d)", async (random, expected) => {
  vi.spyOn(Math, "random").mockReturnValue(random);
  await failRepeatedly(6);
  expect(attempts.slice(1).map(({ atMs }, index) => atMs - (attempts[index]?.atMs ?? 0))).toEqual(expected);
});

test.each([
  ["the network returns", () => window.dispatchEvent(new Event("online"))],
  ["the page is shown", () => document.dispatchEvent(new Event("visibilitychange"))],
])("it tries at once when %s", async (_, happen) => {
  await failRepeatedly(5);
  await fail();
  happen();
  expect(attempts).toHaveLength(7);
});

test("a join that hangs is given up after 10 s", async () => {
  await vi.advanceTimersByTimeAsync(10_250);
  expect(attempts).toHaveLength(2);
});

test("a dropped link returns with its token, and sends nothing that was pressed meanwhile", async () => {
  const first = await admit();
  first.close(1006);
  link.send("phone:jump");
  await vi.advanceTimersToNextTimerAsync();
  const second = await admit();
  expect(attempts[1]?.options.token).toBe("secret");
  expect(link.status).toEqual({ state: "online" });
  expect([first.send.mock.calls, second.send.mock.calls]).toEqual([[], []]);
  expect(second.reconnection.enabled).toBe(false);
});

test("a socket that looks open but has gone silent is replaced", async () => {
  const room = await admit();
  room.answersPings = false;
  await vi.advanceTimersByTimeAsync(7250);
  expect(room.connection.close).toHaveBeenCalled();
  expect(attempts).toHaveLength(2);
});

test("an expired seat joins afresh under its old name", async () => {
  (await admit()).close(1006);
  await vi.advanceTimersToNextTimerAsync();
  await fail("INVALID_TOKEN");
  expect(attempts[2]?.options).toMatchObject({ token: undefined, name: "Ada" });
});

test.each(["GAME_STARTED", "SESSION_FULL", "NOT_ADMITTED"] as const)("%s is waited out", async (code) => {
  await fail(code);
  expect(link.status).toMatchObject({ state: "waiting", code });
  await vi.advanceTimersToNextTimerAsync();
  await admit();
  expect(link.status).toEqual({ state: "online" });
});

test.each([
  ["replaced", CLOSE.replaced],
  ["removed", CLOSE.removed],
  ["idle", CLOSE.idle],
  ["ended", CLOSE.sessionEnded],
  ["not_admitted", CLOSE.notAdmitted],
])("a link closed as %s stays closed until it is asked", async (reason, code) => {
  (await admit()).close(code);
  window.dispatchEvent(new Event("online"));
  expect(link.status).toEqual({ state: "closed", reason });
  expect([attempts.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test("a handshake that stalls is closed after 3 s, and the join goes on over HTTP", async () => {
  const room = await shakeHands(new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(2999);
  expect(connectByHttp).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(room.connection.close).toHaveBeenCalled();
  expect(connectByHttp.mock.calls).toMatchObject([[{ type: "phone:join", data: { sessionId: "party" } }, {}, {}]]);
});

test("a handshake that arrives late and displaces its successor is not mistaken for another device", async () => {
  await shakeHands(new Promise(() => {}));
  await vi.advanceTimersByTimeAsync(3000);
  connectByHttp.mock.calls[0][1].closed(CLOSE.replaced);
  const room = await admit();
  expect(link.status).toEqual({ state: "online" });
  room.close(CLOSE.replaced);
  expect(link.status).toEqual({ state: "closed", reason: "replaced" });
});

test("leaving tells the server, and forgets the seat", async () => {
  const room = await admit();
  link.leave();
  expect(room.send).toHaveBeenCalledWith("leave", undefined);
  expect([link.memory.get("token:party"), vi.getTimerCount()]).toEqual([undefined, 0]);
});

test("game events wait, in order, for a scene that is still loading", async () => {
  const room = await admit();
  const heard: unknown[] = [];
  link.on("game:event", (event) => heard.push(event));
  const scene = Promise.withResolvers<void>();
  const held = link.holdGameEvents(scene.promise);
  room.say("game:event", 1);
  room.say("game:event", 2);
  expect(heard).toEqual([]);
  scene.resolve();
  await held;
  expect(heard).toEqual([1, 2]);
});

test("one game's view is never left for the next, whose own may come ahead of its lobby", async () => {
  const room = await admit();
  const enter = (phase: string) => room.say("lobby_update", { lobby: { phase, slots: [] } });
  room.say("game:view", "Statues");
  room.say("game:scene", {});
  enter("playing");
  expect(link.view).toBe("Statues");
  enter("results");
  enter("playing");
  expect(link.view).toBeNull();
});

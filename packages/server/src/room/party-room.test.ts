import { CLOSE } from "@romp/shared/protocol/codes";
import { describe, expect, test } from "vitest";
import { DOORS, getReady } from "../../test/clients.ts";
import { ADMIN, startTestServer } from "../../test/test-server.ts";

describe.each(DOORS)("at the %s door", (door) => {
  test("an edge reaches the display with no tick, and silence stops the running within 300 ms and a tick", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    const phone = await server.phone(display, door);
    phone.send("phone:running_state", { intensity: 0.8 });
    phone.send("phone:lane_position", { lane: -1 });
    phone.send("phone:jump");
    await server.settle();
    expect(display.last("input:state")).toMatchObject({ playerId: phone.id, running: true, intensity: 0.8, lane: -1 });
    await server.advance(300);
    expect(display.last("input:state").running).toBe(true);
    await server.advance(1000 / 30);
    expect(display.last("input:state")).toMatchObject({ running: false, intensity: 0, lane: -1 });
    expect(display.all("input:event")).toMatchObject([{ playerId: phone.id, type: "jump" }]);
  });

  test("checks run in order of rate, shape, role and rules, and no error closes the socket", async () => {
    const server = await startTestServer({ RATE_LIMIT_PER_SEC: undefined });
    const display = await server.display(door);
    await server.phone(display, door);
    const guest = await server.phone(display, door);
    expect(await guest.ask("kick_player", { who: 1 })).toBe("INVALID_PAYLOAD");
    expect(await guest.ask("constructor")).toBe("INVALID_PAYLOAD");
    expect(await guest.ask("start_game")).toBe("NOT_HOST");
    expect(await guest.ask("set_ready", { ready: true })).toBe("HERO_REQUIRED");

    server.clock.advance(1000);
    for (let count = 0; count < 50; count++) guest.send("phone:jump");
    for (let count = 0; count < 150; count++) guest.send("nonsense");
    const refused = async () =>
      (await server.http("/metrics", { headers: ADMIN })).body.match(/RATE_LIMITED"} (\d+)/)?.[1];
    await expect.poll(refused).toBe("150");
    server.clock.advance(1000);
    await server.settle();
    expect(guest.all("error").slice(4)).toMatchObject([{ code: "RATE_LIMITED" }]);
    expect(display.all("input:event")).toHaveLength(50);
  });

  test("a code works as typed, and a wrong code, id or token gets nowhere", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    const { sessionCode, sessionId } = display.welcome;
    const typed = door === "ws" ? ` ${[...sessionCode].join(" ")} ` : sessionCode;
    const phone = await server.enter(door, "phone:join", { sessionCode: typed, name: " 小明\u0007 " });
    expect(phone.slot.name).toBe("小明");
    const refusal = (type, data) => server.enter(door, type, data).catch(({ code }) => code);
    expect(await refusal("phone:join", { sessionCode: `${sessionCode}0` })).toBe("SESSION_NOT_FOUND");
    expect(await refusal("display:join", { sessionId: "constructor" })).toBe("SESSION_NOT_FOUND");
    expect(await refusal("phone:join", { sessionId, token: "guess" })).toBe("INVALID_TOKEN");
    expect(await refusal("display:join", { sessionId, displayToken: phone.welcome.token })).toBe("INVALID_TOKEN");
  });

  test("repeating a create or a join gives the same answer", async () => {
    const server = await startTestServer();
    const [display, other] = [await server.display(door), await server.display(door)];
    const phone = await server.phone(display, door);
    await display.ask("display:create_session");
    await phone.ask("join_game", { sessionCode: display.welcome.sessionCode });
    expect(display.all("session:created")).toEqual([display.welcome, display.welcome]);
    expect(phone.all("session:joined")).toEqual([phone.welcome, phone.welcome]);
    expect(await phone.ask("phone:join", { sessionId: other.welcome.sessionId })).toBe("WRONG_PHASE");
    expect(display.lobby.slots).toHaveLength(1);
  });

  test("someone waiting for the host is sent nothing of the party until let in", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    await display.ask("set_admission", { admission: "ask" });
    const [friend, stranger] = [await server.phone(display, door), await server.watcher(display, door)];
    await server.advance(100);
    expect([friend.lobby, stranger.lobby]).toEqual([null, null]);
    display.send("admit_player", { playerId: friend.id });
    display.send("admit_player", { playerId: stranger.id, admit: false });
    expect(await stranger.closed).toBe(CLOSE.notAdmitted);
    await server.settle();
    expect(friend.slot.connected).toBe(true);
    expect(friend.lobby).toEqual(display.lobby);
    expect(stranger.lobby).toBeNull();
  });

  test("a watcher never gets the display's token, nor a hidden code", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    const early = await server.watcher(display, door);
    await display.ask("set_code_hidden", { hidden: true });
    const late = await server.watcher(display, door);
    await server.settle();
    for (const watcher of [early, late]) {
      expect(watcher.welcome).toMatchObject({ sessionCode: null, joinUrl: null });
      expect(JSON.stringify(watcher.heard)).not.toContain(display.welcome.displayToken);
    }
    expect(JSON.stringify(late.heard)).not.toContain(`"${display.welcome.sessionCode}"`);
  });

  test("a removed player is closed with 4104, and an idle one is warned and closed with 4105 despite pings", async () => {
    const server = await startTestServer();
    const display = await server.display(door);
    const [idler, rude] = [await server.phone(display, door), await server.phone(display, door)];
    idler.send("kick_player", { playerId: rude.id });
    expect(await rude.closed).toBe(CLOSE.removed);
    for (let minutes = 0; minutes < 15; minutes++) {
      await server.settle();
      server.clock.jump(60_000);
    }
    expect(await idler.closed).toBe(CLOSE.idle);
    expect(idler.heard.filter(({ type }) => type.startsWith("idle")).map(({ type }) => type)).toEqual([
      "idle_warning",
      "idle_kick",
    ]);
    (await server.phone(display, door, { token: idler.welcome.token })).send("leave");
    expect(await display.closed).toBe(CLOSE.sessionEnded);
    expect((await server.http(`/sessions/${display.welcome.sessionCode}`)).status).toBe(404);
  });

  test("a game that throws stops in its own session only", async () => {
    const server = await startTestServer();
    const displays = [await server.display(door, { playerCount: 1 }), await server.display(door, { playerCount: 1 })];
    for (const display of displays) await getReady(await server.phone(display, door));
    await server.advance(3100);
    server.roomOf(displays[0]).session.play.state.runners = null;
    await server.advance(1000);
    expect(displays.map(({ lobby }) => lobby.phase)).toEqual(["lobby", "playing"]);
    expect(displays.map((display) => display.all("error").map(({ code }) => code))).toEqual([["INTERNAL"], []]);
  });
});

test("at /ws, messages sent right behind a join wait for it, and leaving keeps the socket", async () => {
  const server = await startTestServer();
  const display = await server.display();
  await server.phone(display);
  const phone = await server.socket();
  expect(await phone.ask("phone:jump")).toBe("NOT_IN_SESSION");
  phone.send("phone:join", { sessionCode: display.welcome.sessionCode });
  expect(await phone.ask("set_name", { name: "Hasty" })).toBeUndefined();
  expect(phone.slot.name).toBe("Hasty");
  await phone.ask("leave");
  expect(await phone.ask("phone:jump")).toBe("NOT_IN_SESSION");
  expect(await phone.ask("phone:join", { sessionCode: display.welcome.sessionCode })).toBeUndefined();
});

test("at /ws, a display hears every seat on every tick", async () => {
  const server = await startTestServer();
  const display = await server.display();
  await Promise.all([server.phone(display), server.phone(display)]);
  await server.advance(1);
  display.heard.length = 0;
  await server.advance(1000);
  expect(display.all("input:state")).toHaveLength(60);
});

test("colyseus.js's own leave gives up the seat", async () => {
  const server = await startTestServer();
  const display = await server.display();
  const [, phone] = [await server.phone(display), await server.phone(display, "colyseus")];
  await phone.room.leave();
  await server.settle();
  expect(display.lobby.slots).toHaveLength(1);
});

test("/debug shows each seat's input, and no token reaches it, the log or another player", async () => {
  const server = await startTestServer();
  const display = await server.display("colyseus");
  const phone = await server.phone(display, "ws", { deviceId: "device-secret" });
  const other = await server.phone(display, "colyseus");
  await phone.ask("phone:lane_position", { lane: 1 });
  for (const path of ["/debug", "/metrics", "/colyseus/api"]) expect((await server.http(path)).status).toBe(401);
  const { body } = await server.http("/debug", { headers: ADMIN });
  expect(body).toMatchObject({ count: 1, connections: 3, sessions: [{ code: display.welcome.sessionCode }] });
  expect(body.sessions[0].seats[0].input.lane).toBe(1);
  const visible = JSON.stringify([body, server.logs, other.heard, other.room.state]);
  for (const secret of [phone.welcome.token, display.welcome.displayToken, "device-secret", "test-password"]) {
    expect(visible).not.toContain(secret);
  }
  expect(server.logs).toContainEqual(
    expect.objectContaining({ sessionId: display.welcome.sessionId, playerId: phone.id }),
  );
});

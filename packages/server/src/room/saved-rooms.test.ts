import { CLOSE } from "@romp/shared/protocol/codes";
import { sessionIdOf } from "@romp/shared/protocol/invite";
import { describe, expect, test, vi } from "vitest";
import { DOORS } from "../../test/clients.ts";
import { onEachEngine } from "../../test/databases.ts";
import { doorIn, saveRoom } from "../../test/rooms.ts";
import { ADMIN, startTestServer } from "../../test/test-server.ts";
import { ROOMS_PER_HOUR, UNUSED_AFTER_DAYS } from "../storage/rooms.ts";
import { LONGEST_WAIT_MS, MAX_WAITING, RoomDoors } from "./room-doors.ts";
import { KEEP_EVERY_MS } from "./room-keeper.ts";

const act = (server, what, token, body = {}) => server.http(`/room/${what}`, { token, body });
const reasonOf = (entering) =>
  entering.then(
    () => "entered",
    ({ reason }) => reason,
  );

async function startRoom(env) {
  const server = await startTestServer(env);
  const screen = await server.display("ws", { game: "cup" });
  return { server, screen, ...(await saveRoom(screen)) };
}

async function close({ server, screen, roomKey, door }) {
  await act(server, "close", roomKey);
  expect(await screen.closed).toBe(CLOSE.sessionEnded);
  await expect.poll(async () => (await server.http(`/doors/${door}`)).body.joinId).toBeNull();
}

/** Resolves once the server is holding them all, with their answers to come. */
async function hold(server, door, known, count = 1) {
  await server.services.rooms.settled();
  const looks = vi.spyOn(server.services.rooms, "find");
  const answers = Array.from({ length: count }, () => server.http(`/doors/${door}?while=${known}`));
  await expect.poll(() => looks.mock.settledResults.filter(({ type }) => type === "fulfilled").length).toBe(count);
  looks.mockClear();
  return { answers: Promise.all(answers), looks };
}

async function refusalToSave(server) {
  const screen = await server.display();
  screen.send("save_room", { name: "One more" });
  await screen.until(() => screen.last("error") ?? screen.last("room:saved"));
  return screen.last("error")?.reason;
}

onEachEngine(({ createStore }) => {
  test("after a restart, the bookmark brings back later changes, the same link, and a phone's name and hero", async () => {
    const store = await createStore();
    const env = { DATA_DIR: store.dataDir, DATABASE_URL: store.databaseUrl };
    const before = await startRoom(env);
    const { roomKey, door } = before;
    const ivy = await before.server.phone({ sessionId: door }, "ws", { name: "Ivy", deviceId: "ivy" });
    await ivy.ask("select_hero", { heroId: "zip" });
    await before.screen.ask("set_option", { name: "rounds", value: "3" });
    await close(before);
    await before.server.stop();

    const server = await startTestServer(env);
    const screen = await server.display("colyseus", { roomKey, game: "tug" });
    expect(screen.lobby).toMatchObject({ roomName: "Class 4B", cup: { rounds: 3 } });
    expect(screen.welcome.joinUrl).toBe(`http://romp.test/play/${door}`);
    const again = await server.phone({ sessionId: door }, "colyseus", { deviceId: "ivy" });
    expect(again.slot).toMatchObject({ name: "Ivy", heroId: "zip" });
  });

  test("a party that a restart cut short is still the room's, by either link", async () => {
    const store = await createStore();
    const env = { DATA_DIR: store.dataDir, DATABASE_URL: store.databaseUrl };
    const { screen, roomKey, door, ...before } = await startRoom(env);
    const ivy = await before.server.phone(screen, "ws", { deviceId: "ivy" });
    await before.server.stop();

    const server = await startTestServer(env);
    const { joinId } = (await server.http(`/doors/${door}`)).body;
    expect((await server.phone({ sessionId: joinId }, "ws", { deviceId: "ivy" })).id).toBe(ivy.id);
    const again = await server.display("ws", { roomKey });
    expect(again.lobby).toMatchObject({ gameId: screen.lobby.gameId, roomName: "Class 4B" });
  });

  test("bookmarks opened at the same moment make one party", async () => {
    const store = await createStore();
    const room = await startRoom({ DATA_DIR: store.dataDir, DATABASE_URL: store.databaseUrl });
    await close(room);
    const { server, roomKey } = room;
    const asked = Array.from({ length: 4 }, () => server.http("/matchmake/create/party", { body: { roomKey } }));
    const ids = new Set((await Promise.all(asked)).map(({ body }) => body.roomId));
    await server.advance(100);
    await expect.poll(() => server.sessionIds()).toEqual([...ids]);
    expect([ids.size, (await server.http("/room", { token: roomKey })).body.sessionId]).toEqual([1, ...ids]);
  });

  test("a full server refuses a room, until one has gone unused for long enough to give way", async () => {
    const store = await createStore();
    const room = await startRoom({ DATA_DIR: store.dataDir, DATABASE_URL: store.databaseUrl, MAX_ROOMS: "1" });
    const { server, roomKey } = room;
    await close(room);
    await server.services.rooms.settled();
    const wallMs = server.clock.wallMs();
    const later = (days) => vi.spyOn(server.clock, "wallMs").mockReturnValue(wallMs + days * 24 * 3600_000);
    later(UNUSED_AFTER_DAYS - 1);
    expect(await refusalToSave(server)).toBe("tooManyRooms");
    later(UNUSED_AFTER_DAYS + 1);
    expect((await server.http("/room", { token: roomKey })).status).toBe(200);
    expect(await refusalToSave(server)).toBeUndefined();
    expect((await server.http("/room", { token: roomKey })).status).toBe(401);
  });
});

test.each(DOORS)("at the %s door, the bookmark returns to the open party and takes over its screen", async (door) => {
  const { server, screen, roomKey } = await startRoom();
  const { sessionId, displayToken } = screen.welcome;
  const second = await server.display(door, { roomKey });
  expect([second.lobby.gameId, await screen.closed]).toEqual([sessionId, CLOSE.replaced]);
  expect(await second.ask("set_admission", { admission: "ask" })).toBeUndefined();
  expect(await reasonOf(server.watcher(second, "ws", { displayToken }))).toBe("badDisplayToken");
});

test("a change is stored within a second, and tried again if the database fails", async () => {
  const { server, screen, door } = await startRoom();
  const { rooms } = server.services;
  const stored = async () => JSON.parse((await rooms.find("door", door)).setup).settings.admission;
  vi.spyOn(rooms, "keep").mockRejectedValueOnce(new Error("disk full"));
  await screen.ask("set_admission", { admission: "ask" });
  for (const expected of ["open", "ask"]) {
    await server.advance(KEEP_EVERY_MS);
    await rooms.settled();
    expect(await stored()).toBe(expected);
  }
});

test("a pupil who is the host can neither take the room nor learn its key", async () => {
  const { server, screen, roomKey, door } = await startRoom({ PUBLIC_URL: "https://school.test/romp" });
  expect(screen.welcome.joinUrl).toBe(`https://school.test/romp/play/${door}`);
  const [pupil, watcher] = [await server.phone({ sessionId: door }), await server.watcher(screen)];
  expect([pupil.lobby.hostId, await pupil.ask("save_room", { name: "Mine" })]).toEqual([pupil.id, "WRONG_PHASE"]);
  await pupil.ask("request_links");
  expect(pupil.last("links").joinUrl).toBe(screen.welcome.joinUrl);
  const row = await server.services.rooms.find("door", door);
  for (const known of [door, pupil.welcome.token, pupil.lobby.gameId, row.id, row.key_hash]) {
    expect((await server.http("/room", { token: known })).status).toBe(401);
    expect(await reasonOf(server.display("ws", { roomKey: known }))).toBe("bookmarkGone");
  }
  const second = await server.display("ws", { roomKey });
  const debug = (await server.http("/debug", { headers: ADMIN })).body;
  expect(JSON.stringify([pupil.heard, watcher.heard, second.heard, server.logs, debug, row])).not.toContain(roomKey);
});

test("a room saved from a phone is the big screen's too, and no other phone's", async () => {
  const server = await startTestServer();
  const screen = await server.display();
  const [host, guest] = [await server.phone(screen), await server.phone(screen)];
  const { roomKey, door } = await saveRoom(screen, host);
  await server.settle();
  expect([screen.last("room:saved"), guest.last("room:saved")]).toEqual([{ roomKey }, undefined]);
  expect((await server.http(`/sessions/${screen.welcome.sessionCode}`)).body.sessionId).toBe(door);
});

describe("waiting on the link", () => {
  test("a class of 40 at one address is told of the opening by one lookup, and all get in", async () => {
    const room = await startRoom();
    const { server, roomKey, door } = room;
    await room.screen.ask("set_code_hidden", { hidden: true });
    await close(room);
    expect(await reasonOf(server.phone({ sessionId: door }))).toBe("roomClosed");
    const { answers, looks } = await hold(server, door, "closed", 40);
    const screen = await server.display("ws", { roomKey });
    await server.watcher(screen);
    const told = await answers;
    expect(looks.mock.calls.filter(([column]) => column === "door")).toHaveLength(1);
    await Promise.all(told.map(({ body }) => server.phone({ sessionId: body.joinId })));
    await screen.until(({ lobby }) => lobby.slots.length === 40);
  });

  test("a device hears that the party has ended, and otherwise is answered before a proxy would give up", async () => {
    const room = await startRoom();
    const { server, door } = room;
    const { sessionId } = room.screen.welcome;
    const quiet = await hold(server, door, sessionId);
    await server.advance(LONGEST_WAIT_MS);
    expect(sessionIdOf((await quiet.answers)[0].body.joinId)).toBe(sessionId);
    const { answers } = await hold(server, door, sessionId);
    await server.roomOf(room.screen).disconnect();
    expect((await answers)[0].body).toEqual({ name: "Class 4B", joinId: null });
  });

  test("one address can hold only so many questions, and gets its places back on hanging up", async () => {
    const { server, door } = await startRoom();
    const doors = new RoomDoors({ partyIn: async () => null }, server.services);
    const hangUps = Array.from({ length: MAX_WAITING.perAddress }, () => new AbortController());
    const held = hangUps.map(({ signal }) => doors.waitForNews(door, null, { address: "school" }, signal));
    const askAgain = (address) => reasonOf(doors.waitForNews(door, "stale", { address }, new AbortController().signal));
    expect([await askAgain("school"), await askAgain("home")]).toEqual(["tooManyJoins", "entered"]);
    for (const each of hangUps) each.abort();
    await Promise.all(held);
    expect(await askAgain("school")).toBe("entered");
  });
});

describe("whoever has the bookmark can", () => {
  test("rename the room, but not to nothing", async () => {
    const { server, screen, roomKey } = await startRoom();
    expect((await act(server, "name", roomKey, { name: " \u200b " })).body.reason).toBe("roomNameMissing");
    expect((await act(server, "name", roomKey, { name: "  Class\n5B " })).body.name).toBe("Class 5B");
    await screen.until(({ lobby }) => lobby.roomName === "Class 5B");
  });

  test("replace the link, which nobody on the old one is told", async () => {
    const { server, screen, roomKey, door } = await startRoom();
    const phone = await server.phone({ sessionId: door });
    const { answers } = await hold(server, door, screen.welcome.sessionId);
    const { joinUrl } = (await act(server, "link", roomKey)).body;
    await screen.until(() => screen.welcome.joinUrl === joinUrl);
    expect((await answers)[0].status).toBe(404);
    expect(await reasonOf(server.phone({ sessionId: door }))).toBe("doorGone");
    expect(await reasonOf(server.phone({ sessionId: doorIn(joinUrl) }))).toBe("entered");
    await phone.sync();
    expect(JSON.stringify(phone.heard)).not.toContain(doorIn(joinUrl));
  });

  test("replace the bookmark, which signs out any screen but their own", async () => {
    const { server, screen, roomKey: first } = await startRoom();
    const { displayToken } = screen.welcome;
    const { roomKey: second } = (await act(server, "bookmark", first, { displayToken })).body;
    expect(await screen.ask("set_admission", { admission: "open" })).toBeUndefined();
    expect(await reasonOf(server.display("ws", { roomKey: first }))).toBe("bookmarkGone");

    const borrower = await server.display("ws", { roomKey: second });
    const { roomKey: third } = (await act(server, "bookmark", second, { displayToken })).body;
    expect(await borrower.closed).toBe(CLOSE.tryAgain);
    const stale = { displayToken: borrower.welcome.displayToken };
    expect(await reasonOf(server.watcher(screen, "ws", stale))).toBe("badDisplayToken");
    expect((await server.display("ws", { roomKey: third })).lobby.gameId).toBe(screen.lobby.gameId);
  });

  test("delete the room, and its party plays on without it", async () => {
    const { server, screen, roomKey, door } = await startRoom();
    await server.http("/room", { method: "DELETE", token: roomKey });
    await screen.until(() => screen.lobby.roomName === null && screen.welcome.joinUrl.endsWith(screen.lobby.gameId));
    expect((await server.http(`/doors/${door}`)).status).toBe(404);
    expect(await reasonOf(server.display("ws", { roomKey }))).toBe("bookmarkGone");
  });
});

test("a room whose game has left the server opens on the Cup", async () => {
  const room = await startRoom();
  const { server, roomKey } = room;
  await room.screen.ask("select_game", { game: "tug" });
  await close(room);
  const { offer } = server.services;
  offer.replace(offer.games.filter(({ id }) => id !== "tug"));
  expect((await server.display("ws", { roomKey })).lobby.cup).not.toBeNull();
});

test("one address can save only so many rooms in an hour", async () => {
  const server = await startTestServer({ MAX_SESSIONS_PER_IP: "100" });
  for (let n = 0; n < ROOMS_PER_HOUR; n++) expect(await refusalToSave(server)).toBeUndefined();
  expect(await refusalToSave(server)).toBe("tooManyTries");
});

test("a server may keep no rooms", async () => {
  expect(await refusalToSave(await startTestServer({ MAX_ROOMS: "0" }))).toBe("roomsOff");
});

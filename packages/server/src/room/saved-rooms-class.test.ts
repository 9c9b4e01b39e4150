import { expect, test } from "vitest";
import { saveRoom } from "../../test/rooms.ts";
import { startTestServer } from "../../test/test-server.ts";

const PLAN = { minutes: 10, games: ["dash", "statues"], bodiesOnly: true, together: true };

async function obeyed(client, type, data) {
  expect(await client.ask(type, data), type).toBeUndefined();
}

/** Closes the room and opens it again by its bookmark. */
async function nextDay(server, screen, roomKey) {
  await server.http("/room/close", { token: roomKey, body: {} });
  await screen.closed;
  return server.display("colyseus", { roomKey });
}

const listIn = ({ lobby }) => lobby.people.map(({ playerId: _seat, isNext: _due, ...person }) => person);

test("a class's room brings back its clock, its people, their teams and paces, and the teacher's phone", async () => {
  const server = await startTestServer();
  const monday = await server.display("ws", { game: "cup" });
  const { roomKey, door } = await saveRoom(monday);
  const scan = (deviceId, name) => server.phone({ sessionId: door }, "ws", { deviceId, name });
  const [teacher, ivy] = [await scan("teacher"), await scan("ivy", "Ivy")];
  await obeyed(ivy, "select_hero", { heroId: "zip" });
  await obeyed(monday, "set_in_charge", { inCharge: "phone", playerId: teacher.id });
  await obeyed(teacher, "set_clock", { plan: PLAN });
  await obeyed(teacher, "add_people", { names: ["Ivy", "Bo", "Cy"] });
  const [ivyId, boId] = listIn(teacher).map(({ personId }) => personId);
  await obeyed(teacher, "edit_person", { personId: ivyId, hasOwnDevice: true, team: 0, isGentle: true });
  await obeyed(teacher, "edit_person", { personId: boId, team: 1, isGentle: true });
  await obeyed(teacher, "set_admission", { admission: "locked" });
  const list = listIn(teacher);

  // A day on which nobody comes loses nothing.
  const wednesday = await nextDay(server, await nextDay(server, monday, roomKey), roomKey);
  expect(wednesday.lobby).toMatchObject({ clockPlan: PLAN, inCharge: "phone", admission: "locked" });
  expect(listIn(wednesday)).toEqual(list);
  expect(list.map(({ isGentle }) => isGentle)).toEqual([true, true, false]);
  const pupil = await scan("ivy");
  expect(pupil.slot).toMatchObject({ name: "Ivy", heroId: "zip", team: 0, assists: ["gentle"] });
  expect(await pupil.ask("clear_people")).toBe("NOT_HOST");
  const again = await scan("teacher");
  expect(again.slot).toBeUndefined();
  await obeyed(again, "set_admission", { admission: "open" });
});

test("with the big screen in charge, the first pupil of the next day is no host, and keeps their team", async () => {
  const server = await startTestServer();
  const monday = await server.display();
  await obeyed(monday, "set_in_charge", { inCharge: "screen" });
  const { roomKey, door } = await saveRoom(monday);
  const scan = () => server.phone({ sessionId: door }, "ws", { deviceId: "ivy" });
  await obeyed(monday, "set_player_team", { playerId: (await scan()).id, team: 1 });
  await nextDay(server, monday, roomKey);
  const pupil = await scan();
  expect([pupil.lobby.hostId, pupil.slot.team, await pupil.ask("request_links")]).toEqual([null, 1, "NOT_HOST"]);
});

test("a player who is the host for a day cannot put their phone in charge of the room", async () => {
  const server = await startTestServer();
  const screen = await server.display();
  await saveRoom(screen);
  const pupil = await server.phone(screen, "ws", { deviceId: "ivy" });
  expect(await pupil.ask("set_in_charge", { inCharge: "phone" })).toBe("NOT_HOST");
  expect(pupil.last("error").reason).toBe("screenSetsInCharge");
  expect(pupil.lobby).toMatchObject({ hostId: pupil.id, inCharge: "players" });
});

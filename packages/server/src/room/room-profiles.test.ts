import { join } from "node:path";
import { expect, test } from "vitest";
import { newProfile, profilesOf, race, readProfile, rowsIn } from "../../test/profiles.ts";
import { saveRoom } from "../../test/rooms.ts";
import { startTestServer, temporaryFolder } from "../../test/test-server.ts";
import { backUp } from "../storage/backup/back-up.ts";
import { restore } from "../storage/backup/restore.ts";
import { KEEP_EVERY_MS } from "./room-keeper.ts";

const idOf = (screen, name) => screen.lobby.people.find((person) => person.name === name).personId;

/** Ivy and Max share one phone. Only Ivy has a profile. */
async function classroom(server) {
  const screen = await server.display();
  await screen.ask("add_people", { names: ["Ivy", "Max"] });
  const phone = await server.phone(screen, "ws", { deviceId: "shared" });
  const { roomKey } = await saveRoom(screen);
  await screen.ask("profile:create_in_room", { personId: idOf(screen, "Ivy"), roomKey });
  const [{ id: profileId }] = screen.last("profiles").profiles;
  return { screen, phone, roomKey, profileId };
}

/** Gives the standing of whoever ran, and waits for the next to be called. */
async function takeTurn(server, phone, intensity) {
  const standing = await race(server, phone, intensity);
  while (phone.lobby.phase === "results") await server.advance(5000);
  return standing;
}

test("results follow the person and not the phone, through a backup and into the room's next party", async () => {
  const [home, elsewhere] = [temporaryFolder(), temporaryFolder()];
  const before = await startTestServer({ DATA_DIR: home });
  const first = await classroom(before);
  const { roomKey, profileId } = first;
  const turns = [await takeTurn(before, first.phone, 0.7), await takeTurn(before, first.phone, 1)];
  expect(turns.map(({ name, solo }) => [name, solo])).toEqual([
    ["Ivy", undefined],
    ["Max", undefined],
  ]);
  await first.screen.ask("edit_person", { personId: idOf(first.screen, "Ivy"), name: "Ivy K" });
  await before.advance(KEEP_EVERY_MS);
  const profile = await readProfile(first.screen, profileId, roomKey);
  expect(profile).toMatchObject({ name: "Ivy K", days: [{ games: 1 }] });
  expect(profile.bests[0].value).toBeCloseTo(turns[0].timeMs, -2);
  await before.stop();
  await backUp({ DATA_DIR: home }, join(home, "backup"), 0);
  await restore({ DATA_DIR: elsewhere }, join(home, "backup"), { replace: false, wallMs: 0 });

  const server = await startTestServer({ DATA_DIR: elsewhere });
  const screen = await server.display("ws", { roomKey });
  expect(await readProfile(screen, profileId, roomKey)).toMatchObject({ days: profile.days, bests: profile.bests });
  const phone = await server.phone(screen, "ws", { deviceId: "another" });
  expect(await takeTurn(server, phone, 0.9)).toMatchObject({ name: "Ivy K", isNewBest: true });
});

test("only the bookmark opens a room's profiles: not being the host, the adult's phone or that very person", async () => {
  const server = await startTestServer();
  const { screen, phone, roomKey, profileId } = await classroom(server);
  const otherScreen = await server.display();
  const { roomKey: otherKey } = await saveRoom(otherScreen);
  const adult = await server.phone(screen, "ws", { deviceId: "adult" });
  const others = [
    phone,
    await server.phone(screen, "ws", { deviceId: "pupil" }),
    await server.phone(screen, "ws", { deviceId: "fan", audience: true, wantsSeat: false }),
    await server.watcher(screen),
    await server.socket(),
    otherScreen,
    adult,
  ];
  const tryAll = async (client, key) => {
    for (const type of ["profile:read", "profile:delete"])
      expect(await client.ask(type, { profileId, roomKey: key }), type).toBeDefined();
    await client.ask("profile:list", { roomKey: key });
    expect(await client.ask("profile:use", { profileId })).toBeDefined();
    expect(JSON.stringify(client.heard)).not.toContain(profileId);
  };
  expect([phone.slot.name, phone.lobby.hostId]).toEqual(["Ivy", phone.id]);
  for (const client of others) for (const key of [undefined, otherKey]) await tryAll(client, key);
  await screen.ask("set_in_charge", { inCharge: "phone", playerId: adult.id });
  await tryAll(adult);
  await tryAll(otherScreen, roomKey);
  expect(await profilesOf(phone)).toEqual({ profiles: [], inUse: null, keptBy: "room" });
  expect(await phone.ask("profile:use", { profileId: null })).toBe("FORBIDDEN");
  expect(await readProfile(adult, profileId, roomKey)).toMatchObject({ name: "Ivy" });
});

test("deleting a room deletes its profiles", async () => {
  const server = await startTestServer();
  const { phone, roomKey } = await classroom(server);
  await takeTurn(server, phone, 1);
  expect(rowsIn(server)).toHaveLength(3);
  await server.http("/room", { method: "DELETE", token: roomKey });
  expect(rowsIn(server)).toEqual([]);
});

test("a phone's profile is its owner's only, when the phone is passed round", async () => {
  const server = await startTestServer();
  const screen = await server.display();
  const phone = await server.phone(screen, "ws", { deviceId: "dad's", name: "Dad" });
  const id = await newProfile(phone, "Dad");
  await screen.ask("add_people", { names: ["Dad", "Ivy"] });
  const turns = [await takeTurn(server, phone, 0.7), await takeTurn(server, phone, 1)];
  expect(turns.map(({ name }) => name)).toEqual(["Dad", "Ivy"]);
  const { days, bests } = await readProfile(phone, id);
  expect([days[0].games, bests[0].value]).toEqual([1, expect.closeTo(turns[0].timeMs, -2)]);
});

import { PROFILE_LIMITS } from "@romp/shared/protocol/progress";
import { describe, expect, test } from "vitest";
import { DOORS } from "../../test/clients.ts";
import { newProfile, profilesOf, race, readProfile, rowsIn } from "../../test/profiles.ts";
import { startTestServer, temporaryFolder } from "../../test/test-server.ts";

async function soloParty(server, deviceId = "ann's phone", door = "ws") {
  const screen = await server.display();
  return { screen, phone: await server.phone(screen, door, { deviceId }) };
}

describe.each(DOORS)("at the %s door", (door) => {
  test("a profile outlives the server, and its phone goes on as it without asking", async () => {
    const env = { DATA_DIR: temporaryFolder() };
    const before = await startTestServer(env);
    const first = await soloParty(before, "ann's phone", door);
    const id = await newProfile(first.phone, " Ann ");
    await first.phone.ask("set_plays_with", { playsWith: "camera" });
    const { timeMs } = await race(before, first.phone, 0.7);
    await before.stop();

    const server = await startTestServer(env);
    const { screen, phone } = await soloParty(server, "ann's phone", door);
    await phone.ask("set_plays_with", { playsWith: "camera" });
    expect(await race(server, phone, 1)).toMatchObject({ isNewBest: true, solo: { best: expect.closeTo(timeMs, -2) } });
    expect(screen.last("game:scene").scene.ghosts[0].splits.at(-1)).toBe(timeMs);
    expect(await readProfile(phone, id)).toMatchObject({
      name: "Ann",
      days: [{ way: "body", games: 2 }],
      bests: [{ game: "dash", way: "body", value: expect.closeTo(phone.last("game:over").standings[0].timeMs, -2) }],
    });
  });
});

test("several people on one phone each keep their own, and playing as nobody keeps nothing", async () => {
  const server = await startTestServer();
  const { phone } = await soloParty(server);
  const [ann, bo] = [await newProfile(phone, "Ann"), await newProfile(phone, "Bo")];
  expect(await phone.ask("profile:create", { name: "ann" })).toBe("CONFLICT");
  await race(server, phone);
  await phone.ask("profile:use", { profileId: null });
  await race(server, phone);
  const gamesOf = async (id) => (await readProfile(phone, id)).days.map(({ games }) => games);
  expect([await gamesOf(ann), await gamesOf(bo)]).toEqual([[], [1]]);
  expect((await profilesOf((await soloParty(server)).phone)).inUse).toBeNull();
});

test("nothing is stored until someone asks, and nothing is left once they delete it", async () => {
  const server = await startTestServer();
  const { phone } = await soloParty(server);
  await race(server, phone);
  expect(rowsIn(server)).toEqual([]);
  const profileId = await newProfile(phone, "Ann");
  expect((await readProfile(phone, profileId)).bests).toHaveLength(1);
  expect(JSON.stringify([rowsIn(server), server.logs])).not.toContain("ann's phone");
  await phone.ask("profile:delete", { profileId });
  expect(phone.last("profiles")).toEqual({ profiles: [], inUse: null });
  expect((await race(server, phone)).solo).toMatchObject({ best: null, isKept: false });
  await server.services.profiles.recorder.flush();
  expect(rowsIn(server)).toEqual([]);
});

test("no other role can read, use or delete a phone's profile, or hears of it", async () => {
  const server = await startTestServer();
  const screen = await server.display();
  const owner = await server.phone(screen, "ws", { deviceId: "owner" });
  const phone = await server.phone(screen, "ws", { deviceId: "ann's phone" });
  const others = [
    screen,
    owner,
    await server.phone(screen, "ws", { deviceId: "player" }),
    await server.phone(screen),
    await server.phone(screen, "ws", { deviceId: "fan", audience: true }),
    await server.watcher(screen),
    await server.socket(),
  ];
  await screen.ask("set_admission", { admission: "ask" });
  others.push(await server.phone(screen, "ws", { deviceId: "waiting" }));
  const profileId = await newProfile(phone, "Secret Ann");
  await readProfile(phone, profileId);
  for (const other of others) {
    for (const type of ["profile:read", "profile:use", "profile:delete"])
      expect(await other.ask(type, { profileId }), type).toMatch(/NOT_FOUND|NOT_IN_SESSION|NOT_HOST|WRONG_PHASE/);
    await other.ask("profile:list");
    expect(JSON.stringify(other.heard)).not.toMatch(new RegExp(`Secret Ann|${profileId}`));
  }
  expect((await profilesOf(phone)).inUse).toBe(profileId);
});

test("a seat takes its profiles to the camera's origin, and gains none of that device's", async () => {
  const server = await startTestServer();
  await newProfile((await soloParty(server, "other origin")).phone, "Bo");
  const { screen, phone } = await soloParty(server);
  const id = await newProfile(phone, "Ann");
  await phone.ask("request_handover");
  const moved = await server.phone(screen, "ws", { deviceId: "other origin", ...phone.last("handover") });
  expect(await profilesOf(moved)).toMatchObject({ profiles: [{ name: "Ann" }], inUse: id });
  const back = await server.phone(screen, "ws", { deviceId: "ann's phone" });
  expect(await profilesOf(back)).toMatchObject({ profiles: [{ name: "Ann" }] });
});

test("a phone is told when it has all the profiles that it may, or has no id to keep one under", async () => {
  const server = await startTestServer();
  const { screen, phone } = await soloParty(server);
  for (let count = 0; count < PROFILE_LIMITS.perDevice; count++) await newProfile(phone, `Child ${count}`);
  await phone.ask("profile:create", { name: "One more" });
  expect(phone.last("error")).toMatchObject({ reason: "tooManyProfiles", params: { max: PROFILE_LIMITS.perDevice } });
  const nameless = await server.phone(screen);
  await nameless.ask("profile:create", { name: "Cy" });
  expect(nameless.last("error").reason).toBe("profileNeedsDevice");
});

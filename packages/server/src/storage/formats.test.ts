import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { growTerrain } from "@romp/shared/games/island/terrain";
import { describe, expect, test } from "vitest";
import { onEachEngine } from "../../test/databases.ts";
import { dropIn, post, register } from "../../test/islands.ts";
import { ManualClock } from "../../test/manual-clock.ts";
import { profilesOf, race, readProfile } from "../../test/profiles.ts";
import { startTestServer } from "../../test/test-server.ts";
import { restore } from "./backup/restore.ts";

/** Of the land that the first format's world was built on. */
const TERRAIN_SHA256 = "63dcd2a56dd20f350c3c0ab9c0462ccf0fe355a79c83e569e807aca4b211e8bd";

/** Minutes after the dumps of 005 were made. Parties, homes, rooms and profiles all age by the clock. */
const SOON_AFTER_MS = Date.parse("2026-12-31T01:00:00Z");
/** The dumps hold only hashes of these. */
const PARTY = { sessionId: "-kV1K0yPoA2t6FPnjz-WC", sessionCode: "9658", displayToken: "LtMP1xAF2JuuAoxoq7UIa" };
const SEAT_TOKENS = { ann: "EW8EE6pVTD0R02WdzH6X7", sakura: "l681T2pBxiTljJX3vPl5K" };
const ROOM_KEY = "sfx7qfv9pmgzx92ktwxme5kci6uakjdu";
const HOME_KEYS = { screen: "the-living-room-screen", phone: "the-phone-of-the-family" };
const DOOR = "room~48kqqzjhx7pv32iz";

const fixture = (name) => join(import.meta.dirname, "../../test/formats", name);
const read = (name) => readFileSync(fixture(name), "utf8");
const placeOf = ({ dataDir, databaseUrl }) => ({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl });
const sumOf = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

async function expectShellIsland(server, worldId, accountToken) {
  const display = await server.display("ws", { game: "island", worldId, accountToken });
  expect(display.lobby.worldName).toBe("貝殻の島 🐚");
  const { seed, built, own } = await dropIn(await server.phone(display, "ws", { deviceId: "pips-phone" }));
  expect([seed, built.path.length, built.flowers.length]).toEqual([80_154_394, 63, 24]);
  expect(built.lantern).toEqual([6897, 6902, 7497, 7502, 7260]);
  expect(own).toMatchObject({ x: 0.628, y: -1.822, shells: 10, ownsWorld: false });
  return display;
}

onEachEngine(({ engine, createStore }) => {
  test("a database in the first format opens, with its account, land, buildings and characters", async () => {
    const store = await createStore();
    await store.run(read(`001.${engine}.sql`));
    const server = await startTestServer(placeOf(store));
    const { token } = await post(server, "/auth/login", { email: "ann@example.com", password: "correct horse" });
    const { worlds } = (await server.http("/worlds", { token })).body;
    expect(worlds.map(({ name }) => name)).toEqual(["Never played", "Île aux Coquillages 🐚"]);
    const open = ({ id }) => server.display("ws", { game: "island", worldId: id, accountToken: token });

    const display = await open(worlds[1]);
    const { seed, built, guestsMayBuild, own } = await dropIn(
      await server.phone(display, "ws", { accountToken: token }),
    );
    expect(own).toMatchObject({ x: 0, y: 0, shells: 7, ownsWorld: true });
    expect(hash("sha256", growTerrain(seed).join())).toBe(TERRAIN_SHA256);
    expect(guestsMayBuild).toBe(false);
    expect(built).toMatchObject({ lantern: [6897, 6902, 7497, 7502, 7260], bridge: [5327] });
    expect([built.path.length, built.flowers.length]).toEqual([64, 25]);

    const onTheBridge = await dropIn(await server.phone(display, "ws", { deviceId: "pips-phone" }));
    expect(onTheBridge.own).toMatchObject({ x: -12.212, y: -15.572, shells: 6, ownsWorld: false });
    expect((await dropIn(await server.phone(await open(worlds[0])))).own.shells).toBe(10);
  });

  test("a world's file of version 1 is imported, with its buildings and characters", async () => {
    const server = await startTestServer(placeOf(await createStore()));
    const token = await register(server);
    const { world } = (await server.http("/worlds/import", { token, body: read("001.world") })).body;
    await expectShellIsland(server, world.id, token);
  });

  async function start005(from) {
    const store = await createStore();
    if (from === "dump") await store.run(read(`005.${engine}.sql`));
    else await restore(placeOf(store), fixture("005.backup"), { replace: false, wallMs: SOON_AFTER_MS });
    return startTestServer(placeOf(store), { clock: new ManualClock(SOON_AFTER_MS) });
  }

  test("in the dump of 005, a Cup between rounds has its seats, host and points, and plays on", async () => {
    const server = await start005("dump");
    expect((await server.http(`/sessions/${PARTY.sessionCode}`)).body).toEqual({ sessionId: PARTY.sessionId });
    const screen = await server.watcher(PARTY, "ws", { displayToken: PARTY.displayToken });
    const ann = await server.phone(PARTY, "ws", { token: SEAT_TOKENS.ann });
    const sakura = await server.phone(PARTY, "colyseus", { token: SEAT_TOKENS.sakura });
    await server.settle();
    expect(screen.lobby).toMatchObject({
      hostId: sakura.id,
      admission: "locked",
      cup: { stage: "vote", rounds: 8, roundsScored: 1, choices: ["copycat", "head-count", "orchard"] },
      slots: [
        { playerId: ann.id, name: "Ann", heroId: "bolt", assists: ["no_jump"], score: 1, cupPoints: 1 },
        { playerId: sakura.id, name: "さくら", heroId: "inky", playsWith: "camera", score: 2, cupPoints: 2 },
      ],
    });
    expect(screen.last("game:over").standings).toMatchObject([{ name: "さくら" }, { name: "Ann" }]);

    await ann.ask("vote_game", { game: "orchard" });
    expect(await screen.ask("next_round")).toBeUndefined();
    expect(screen.lobby).toMatchObject({ game: "orchard", cup: { stage: "card", round: 2 } });
    expect(await sakura.ask("end_cup")).toBeUndefined();
    expect((await screen.until(() => screen.last("cup:over"))).standings).toMatchObject([
      { playerId: sakura.id, points: 2 },
      { playerId: ann.id, points: 1 },
    ]);
  });

  describe.each(["dump", "backup"])("in the %s of 005", (from) => {
    test("an account signs in with its changed password, and opens its world", async () => {
      const server = await start005(from);
      const { token } = await post(server, "/auth/login", { email: "ann@example.com", password: "battery staple" });
      const { worlds } = (await server.http("/worlds", { token })).body;
      expect(worlds).toHaveLength(1);
      const display = await expectShellIsland(server, worlds[0].id, token);
      const { own } = await dropIn(await server.phone(display, "ws", { accountToken: token }));
      expect(own).toMatchObject({ shells: 7, ownsWorld: true });
    });

    test("a home opens for its screen, and is listed for its phone", async () => {
      const server = await start005(from);
      const { worlds } = (await server.http("/worlds", { headers: { authorization: `Device ${HOME_KEYS.phone}` } }))
        .body;
      const screen = await server.display("ws", { deviceId: HOME_KEYS.screen });
      const phone = await server.phone(screen, "ws", { deviceId: HOME_KEYS.phone });
      await phone.ask("select_game", { game: "island", home: true });
      expect(worlds).toMatchObject([{ id: phone.lobby.worldId, name: "Our island", seed: 1_661_423_233 }]);
      const { own, built } = await dropIn(phone);
      expect([own.shells, built.lantern.at(-1)]).toEqual([7, 7260]);
    });

    test("a room opens by its bookmark, with its setup, people, link and profiles", async () => {
      const server = await start005(from);
      const screen = await server.display("ws", { roomKey: ROOM_KEY });
      expect(screen.welcome.joinUrl).toBe(`http://romp.test/play/${DOOR}`);
      expect(screen.lobby).toMatchObject({
        roomName: "Class 4B",
        game: "dash",
        options: { difficulty: "easy" },
        admission: "ask",
        codeHidden: true,
        people: [
          { name: "Ivy", heroId: "zip" },
          { name: "Мирон", heroId: "hopper" },
        ],
      });
      await screen.ask("select_game", { game: "cup" });
      expect(screen.lobby.cup.rounds).toBe(3);
      await screen.ask("set_admission", { admission: "open" });
      expect((await server.phone({ sessionId: DOOR })).lobby.roomName).toBe("Class 4B");

      await screen.ask("profile:list", { roomKey: ROOM_KEY });
      const { profiles } = screen.last("profiles");
      expect(profiles).toMatchObject([{ name: "Ivy", personId: screen.lobby.people[0].personId }]);
      const profile = await readProfile(screen, profiles[0].id, ROOM_KEY);
      expect(profile).toMatchObject({
        timeZone: "Europe/London",
        days: [{ day: "2026-12-31", way: "thumb", activeMs: 115_667, games: 1 }],
        bests: [{ game: "dash", course: "easy", way: "thumb", value: 116_620, day: "2026-12-31" }],
      });
      expect(sumOf(profile.bests[0].ghost)).toBe(9_777_050);
    });

    test("a phone plays as its profile, against its best and its ghost", async () => {
      const server = await start005(from);
      const screen = await server.display();
      const phone = await server.phone(screen, "ws", { deviceId: "sakuras-phone" });
      const inUse = async () => (await profilesOf(phone)).inUse;
      await expect.poll(inUse).not.toBeNull();
      const profile = await readProfile(phone, await inUse());
      expect(profile).toMatchObject({
        name: "さくら",
        timeZone: "Asia/Tokyo",
        days: [{ day: "2026-12-31", way: "body", activeMs: 128_900, games: 1 }],
        bests: [{ game: "dash", course: "normal", way: "body", isTimed: true, isAssisted: false, value: 112_320 }],
      });
      expect(sumOf(profile.bests[0].ghost)).toBe(9_602_378);

      await phone.ask("set_plays_with", { playsWith: "camera" });
      expect((await race(server, phone)).solo).toMatchObject({ best: 112_320, isKept: true });
      expect(screen.last("game:scene").scene.ghosts[0].splits).toEqual(profile.bests[0].ghost);
    });
  });
});

/** Holds the server to the table in docs/rights.md. */
import { readFileSync } from "node:fs";
import { CLIENT_MESSAGES } from "@romp/shared/protocol/client-messages";
import { Router } from "express";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DOORS, getReady } from "../test/clients.ts";
import { dropIn, newIsland, register } from "../test/islands.ts";
import { newProfile, readProfile } from "../test/profiles.ts";
import { saveRoom } from "../test/rooms.ts";
import { ADMIN, startTestServer } from "../test/test-server.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const lines = read("../../../docs/rights.md")
  .split("\n")
  .map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
const ROLES = lines.find(([first]) => first === "To").slice(1, -1);

function rows(verb) {
  return lines
    .filter(([first]) => first?.startsWith(`${verb} \``))
    .flatMap(([what, ...cells]) =>
      Array.from(what.matchAll(/`(.+?)`/g), ([, name]) => ({
        name,
        namesOwner: what.endsWith("naming the owner"),
        roles: ROLES.filter((_, column) => cells[column] === "yes"),
        needs: cells.at(-1),
      })),
    );
}

const DEVICE_ID = "the-big-screens-own-id";
const sorted = (names) => [...new Set(names)].sort();
const namesIn = (verb) => sorted(rows(verb).map(({ name }) => name));

/** A party with someone in this role, one other guest, and a knock at the door. */
async function partyWith(server, role, door) {
  const doorOf = (wanted) => (wanted === role ? door : "ws");
  const screen = await server.display(doorOf("Screen"));
  const owner = await server.phone(screen, doorOf("Owner"));
  const player = await server.phone(screen, role === "Stand-in" ? door : doorOf("Player"));
  const guest = await server.phone(screen);
  const watcher = role === "Watcher" && (await server.watcher(screen, door));
  const fan = role === "Audience" && (await server.phone(screen, door, { audience: true }));
  await screen.ask("set_admission", { admission: "ask" });
  const waiting = await server.phone(screen, doorOf("Waiting"));
  if (role === "Stand-in") {
    await owner.drop();
    await player.until(({ lobby }) => lobby.hostId === player.id);
  }
  const cast = { Waiting: waiting, Watcher: watcher, Player: player, "Stand-in": player, Owner: owner, Screen: screen };
  return { actor: (fan || cast[role]) ?? (await server.socket()), screen, owner, guest, waiting };
}

/** Someone with a device of their own is called to no seat, so any player can say that it is theirs. */
async function listOnePerson({ screen }) {
  await screen.ask("add_people", { names: ["Ivy"] });
  await screen.sync();
  const [{ personId }] = screen.lobby.people;
  await screen.ask("edit_person", { personId, isHere: false });
  await screen.ask("edit_person", { personId, isHere: true, hasOwnDevice: true });
}

function validData({ name, namesOwner }, { screen, owner, guest, waiting }) {
  const { sessionId } = screen.welcome;
  const personId = screen.lobby.people[0]?.personId;
  return {
    "display:join": { sessionId },
    "phone:join": { sessionId },
    select_hero: { heroId: "zip" },
    set_ready: { ready: false },
    set_plays_with: { playsWith: "camera" },
    vote_game: { game: "tug" },
    "audience:cheer": { kind: "love" },
    "audience:back": { playerId: guest.id },
    "audience:queue": { wantsSeat: false },
    set_clock: { plan: null },
    allow_thumbs: { playerId: guest.id, allowed: false },
    set_paused: { paused: true },
    save_room: { name: "Home" },
    "profile:create": { name: "Ada" },
    "profile:use": { profileId: null },
    "profile:read": { profileId: "any" },
    "profile:delete": { profileId: "any" },
    "profile:create_in_room": { personId: "any", roomKey: "any" },
    set_name: { name: "Ada" },
    set_setting_up: { settingUp: true },
    set_assists: { assists: [] },
    "phone:choice": { index: 0 },
    "delay:echo": { id: 1 },
    "phone:hint": { hint: null },
    "phone:running_state": { intensity: 1 },
    "phone:lane_position": { lane: 1 },
    "phone:plank_state": { active: true },
    "phone:move": { seq: 1, x: 0, y: 0, gait: "idle" },
    "phone:emote": { emote: "wave" },
    "phone:build": { piece: "path", x: 0, y: 0 },
    "phone:remove": { x: 0, y: 0 },
    set_guest_building: { allowed: false },
    select_game: { game: "tug" },
    share_home: { worldId: "any", deviceId: DEVICE_ID },
    set_option: { name: "difficulty", value: "hard" },
    set_player_count: { playerCount: 5 },
    set_admission: { admission: "locked" },
    admit_player: { playerId: waiting.id },
    set_code_hidden: { hidden: true },
    set_name_filter: { enabled: false },
    set_names_handed_out: { enabled: true },
    rename_player: { playerId: guest.id, name: "Bo" },
    set_player_assists: { playerId: guest.id, assists: ["gentle"] },
    kick_player: { playerId: namesOwner ? owner.id : guest.id },
    set_in_charge: { inCharge: "screen" },
    set_player_team: { playerId: guest.id, team: 1 },
    add_people: { names: ["Ivy"] },
    edit_person: { personId, isGentle: true },
    remove_person: { personId },
    claim_person: { personId },
    transfer_host: { playerId: guest.id },
  }[name];
}

test("every message in each direction has a row", () => {
  expect(namesIn("Send")).toEqual(sorted(CLIENT_MESSAGES.keys()));
  const declared = /interface ServerMessages \{.*?\n\}/s.exec(read("../../shared/src/protocol/server-messages.ts"))[0];
  expect(namesIn("Hear")).toEqual(sorted(Array.from(declared.matchAll(/^ {2}"?([\w:]+)"?: /gm), ([, type]) => type)));
});

describe.each(DOORS)("at the %s door", (door) => {
  test.each(ROLES)("%s may send what the table says, and no more", async (role) => {
    const server = await startTestServer({ MAX_SESSIONS_PER_IP: "1000" });
    for (const row of rows("Send")) {
      const party = await partyWith(server, role, door);
      if (row.name.endsWith("_person")) await listOnePerson(party);
      await party.screen.sync();
      const before = party.screen.lobby;
      const refusal = await party.actor.ask(row.name, validData(row, party));
      if (row.roles.includes(role)) expect([undefined, "WRONG_PHASE"], row.name).toContain(refusal);
      else {
        expect(["NOT_IN_SESSION", "NOT_HOST"], row.name).toContain(refusal);
        await party.screen.sync();
        expect(party.screen.lobby, row.name).toEqual(before);
      }
    }
  });

  test("through a whole party, each role hears what the table says, and nobody another's secret", async () => {
    const server = await startTestServer();
    const island = await newIsland(server, await register(server));
    const screen = await server.display(door, { deviceId: DEVICE_ID });
    const owner = await server.phone(screen, door, { accountToken: island.accountToken, deviceId: "anns-phone" });
    const [player, watcher] = [
      await server.phone(screen, door, { deviceId: "phone" }),
      await server.watcher(screen, door),
    ];
    await readProfile(player, await newProfile(player, "Ada"));
    const fan = await server.phone(screen, door, { audience: true });
    await fan.ask("audience:cheer", { kind: "love" });
    await screen.ask("set_admission", { admission: "ask" });
    const ownScreen = await server.watcher(screen, door, { seatToken: player.welcome.token });
    const [waiting, stranger] = [await server.phone(screen, door), await server.socket()];
    const cast = {
      Stranger: stranger,
      Waiting: waiting,
      Audience: fan,
      Watcher: watcher,
      Player: player,
      Owner: owner,
      Screen: screen,
    };
    for (const client of Object.values(cast)) {
      for (const type of ["request_links", "request_handover", "phone:jump", "find_me"]) await client.ask(type);
      await client.ask("phone:choice", { index: 0 });
    }
    await saveRoom(screen, owner);
    server.services.offer.replace(["dash", "island", "tug"].map((id) => server.services.offer.named(id)));
    await owner.ask("select_game", { game: "cup" });
    for (const phone of [owner, player]) await getReady(phone);
    await server.advance(3000);
    await owner.ask("skip_game");
    await owner.ask("next_round");
    while (owner.lobby.cup.roundsScored === 0) await server.advance(10_000);
    await owner.ask("end_cup");
    await owner.ask("select_game", { game: "island", home: true });
    await screen.ask("share_home", { worldId: owner.lobby.worldId, deviceId: DEVICE_ID });
    await owner.ask("select_game", island);
    await dropIn(owner);
    await getReady(player);
    owner.send("phone:emote", { emote: "wave" });
    await server.advance(200);
    await owner.ask("end_game");
    stranger.drop();
    await server.advance(15 * 60_000);

    const heardBy = (client) => client.heard.map(({ type }) => type);
    expect(sorted([...Object.values(cast), ownScreen].flatMap(heardBy))).toEqual(namesIn("Hear"));
    for (const [role, client] of [...Object.entries(cast), ["Watcher", ownScreen]]) {
      const allowed = rows("Hear").flatMap(({ name, roles }) => (roles.includes(role) ? name : []));
      expect(
        heardBy(client).filter((type) => !allowed.includes(type)),
        role,
      ).toEqual([]);
      const secrets = Object.values(cast)
        .filter((other) => other !== client)
        .flatMap((other) => [other.welcome?.token, other.welcome?.displayToken, other.last("handover")?.handover]);
      for (const secret of [...secrets.filter(Boolean), island.accountToken, DEVICE_ID, "@example.com"]) {
        expect(JSON.stringify(client.heard), role).not.toContain(secret);
      }
    }
  });
});

test("every route has a row, and answers only those who have what it needs", async () => {
  const [route, use] = [vi.spyOn(Router.prototype, "route"), vi.spyOn(Router.prototype, "use")];
  onTestFinished(() => vi.restoreAllMocks());
  const server = await startTestServer();
  const routed = route.mock.results.flatMap(({ value: { path, methods } }) =>
    [path].flat().flatMap((one) => Object.keys(methods).map((method) => `${method.toUpperCase()} ${one}`)),
  );
  const mounted = use.mock.calls.flatMap(([path]) => (typeof path === "string" && path !== "/" ? `GET ${path}` : []));
  expect(namesIn("Call")).toEqual(sorted([...routed, ...mounted]));

  const [ann, bob] = [await register(server), await register(server, "bob@example.com")];
  const callers = { nobody: {}, bob: { token: bob }, ann: { token: ann }, admin: { headers: ADMIN } };
  const file = (await server.http(`/worlds/${(await newIsland(server, ann)).worldId}/export`, { token: ann })).body;
  const HAS = {
    "": Object.keys(callers),
    "The world's account or key": ["ann"],
    "An account or a device id": ["bob", "ann"],
    "An account and its password": [],
    "An account and the world's key": [],
    "The room's bookmark": [],
    "The admin's password": ["admin"],
    "A server started with `--dev`": [],
  };
  for (const { name, needs, roles } of rows("Call")) {
    const [method, pattern] = name.split(" ");
    const path = pattern.replace(":id", pattern.startsWith("/worlds") ? (await newIsland(server, ann)).worldId : "any");
    const named = ["POST", "PATCH"].includes(method) ? { name: "Cay" } : undefined;
    const body = path === "/worlds/import" ? file : named;
    const passed = [];
    for (const [caller, credentials] of Object.entries(callers)) {
      const { status } = await server.http(path, { method, body, ...credentials });
      // An open route may still dislike what it is sent. Another account's world looks like none.
      if (needs ? status < 400 : status !== 401 && status !== 403) passed.push(caller);
    }
    expect({ name, passed, roles }).toEqual({ name, passed: HAS[needs], roles: ROLES });
  }
});

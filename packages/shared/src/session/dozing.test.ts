import { describe, expect, test } from "vitest";
import { newWorld, RULES, refusalOf, Table } from "../../test/table.ts";
import { gameById } from "../games/registry.ts";
import { MAX_FORMER_SEATS } from "./former-seats.ts";

const { idleTimeoutMs, lobbyHoldMs, gameHoldMs } = RULES;

/** Everyone but these dozes off. */
function doze(table, ...awake) {
  table.jump(idleTimeoutMs - 1);
  for (const id of awake) table.send(id, "still_here");
  table.jump(1);
}

describe("someone who dozed off", () => {
  test.each(["token", "deviceKey"])("returns by %s to a locked party, with points, hero and ownership", (key) => {
    const table = new Table();
    const ids = ["a", "b", "c"].map((deviceKey) => table.join({ deviceKey }));
    table.ready(...ids);
    table.jump(3000);
    while (table.session.play) {
      table.send(ids[0], "phone:running_state", { intensity: 1 });
      table.run(200);
    }
    table.send(ids[0], "set_admission", { admission: "locked" });
    const before = table.lobby.slots;
    const keys = ids.map((id) => ({ [key]: table.seat(id)[key] }));
    doze(table);
    table.jump(10 * idleTimeoutMs);
    expect(table.lobby).toMatchObject({ slots: [], admission: "locked" });

    expect(keys.toReversed().map((it) => table.join(it))).toEqual(ids.toReversed());
    expect(table.lobby.slots.toReversed()).toEqual(before);
    expect(before[0].score).toBeGreaterThan(0);
    expect(table.lobby).toMatchObject({ ownerId: ids[0], hostId: ids[0] });
    expect(refusalOf(table.join)).toBe("NOT_ADMITTED");
  });

  test("has not left, so the party outlasts everyone else's leaving, but not its display", () => {
    const table = new Table();
    const [, awake] = [table.join(), table.join()];
    doze(table, awake);
    table.leave(awake);
    table.drop(table.display);
    table.jump(lobbyHoldMs - 1);
    expect(table.session.ended).toBe(false);
    table.jump(1);
    expect(table.session.ended).toBe(true);
  });

  test("ends the party by returning and leaving", () => {
    const table = new Table();
    table.join({ deviceKey: "a" });
    doze(table);
    table.leave(table.join({ deviceKey: "a" }));
    expect(table.session.ended).toBe(true);
  });

  test("takes their hero back from a bot, but not from a person", () => {
    const table = new Table();
    const [one, other, awake] = ["a", "b", "c"].map((deviceKey) => table.join({ deviceKey }));
    const [first, second] = table.lobby.heroes;
    table.send(one, "select_hero", { heroId: first });
    table.send(other, "select_hero", { heroId: second });
    doze(table, awake);
    table.send(awake, "select_hero", { heroId: first });
    for (let bots = 0; bots < 7; bots++) table.send(awake, "add_bot");
    for (const deviceKey of ["b", "a"]) table.join({ deviceKey });
    expect([one, other, awake].map((id) => table.seat(id).heroId)).toEqual([null, second, first]);
    expect(table.lobby.slots.filter(({ heroId }) => heroId === second)).toHaveLength(1);
  });

  test("waits for a seat in a full party, and loses nothing by it", () => {
    const table = new Table({ playerCount: 1 });
    const owner = table.join({ deviceKey: "a" });
    table.drop(owner);
    table.jump(lobbyHoldMs);
    const newcomer = table.join();
    expect(refusalOf(() => table.join({ deviceKey: "a" }))).toBe("SESSION_FULL");
    table.send(newcomer, "set_player_count", { playerCount: 2 });
    table.join({ deviceKey: "a" });
    expect(table.lobby.ownerId).toBe(owner);
  });

  test("alone in a world has it saved, and drops in again", () => {
    const table = new Table({ game: gameById("island"), world: newWorld() });
    const id = table.join({ deviceKey: "a" });
    table.ready(id);
    table.drop(id);
    table.jump(gameHoldMs);
    expect(table.lobby.phase).toBe("lobby");
    expect(Object.keys(table.session.world.saved.characters)).toEqual(["device:a"]);
    table.send(table.join({ deviceKey: "a" }), "set_ready", { ready: true });
    expect(table.seat(id).playing).toBe(true);
  });

  test("is forgotten once enough others have dozed since", () => {
    const table = new Table();
    const ids = Array.from({ length: MAX_FORMER_SEATS + 1 }, (_, n) => {
      const id = table.join({ deviceKey: `device${n}` });
      doze(table);
      return id;
    });
    expect(table.join({ deviceKey: "device0" })).not.toBe(ids[0]);
    expect(table.join({ deviceKey: "device1" })).toBe(ids[1]);
  });
});

test("someone removed while away is told each time they return, until they join as a newcomer", () => {
  const table = new Table();
  const [host, guest] = [table.join(), table.join({ deviceKey: "a" })];
  const { token } = table.seat(guest);
  table.drop(guest);
  table.send(host, "kick_player", { playerId: guest });
  for (const _reload of [1, 2])
    expect(() => table.join({ token, deviceKey: "a" })).toThrow(expect.objectContaining({ reason: "removedByHost" }));
  expect(table.join({ deviceKey: "a" })).not.toBe(guest);
});

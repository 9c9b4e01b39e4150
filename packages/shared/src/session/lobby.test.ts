import { describe, expect, test } from "vitest";
import { newWorld, refusalOf, Table } from "../../test/table.ts";
import { gameById } from "../games/registry.ts";
import { HERO_IDS } from "../heroes.ts";

const [HERO] = HERO_IDS;

describe("seats", () => {
  test("the first to join owns the party, and everyone gets a name of their own", () => {
    const table = new Table();
    const ids = Array.from({ length: 8 }, () => table.join());
    expect(table.lobby).toMatchObject({ ownerId: ids[0], hostId: ids[0], ownerOnline: true });
    expect(new Set(table.lobby.slots.map(({ name }) => name)).size).toBe(8);
    expect(refusalOf(table.join)).toBe("SESSION_FULL");
  });

  test("a player count keeps that many slots, and refuses one more", () => {
    const table = new Table({ playerCount: 2 });
    const first = table.join();
    expect(table.lobby.slots.map(({ playerId }) => playerId)).toEqual([first, null]);
    table.join();
    expect(refusalOf(table.join)).toBe("SESSION_FULL");
  });

  test("a hero belongs to one player, and Ready needs one", () => {
    const table = new Table();
    const [one, other] = [table.join(), table.join()];
    expect(table.send(one, "select_hero", { heroId: HERO })).toBeUndefined();
    expect(table.send(other, "select_hero", { heroId: HERO })).toBe("HERO_TAKEN");
    expect(table.send(other, "set_ready", { ready: true })).toBe("HERO_REQUIRED");
    table.leave(one);
    expect(table.send(other, "select_hero", { heroId: HERO })).toBeUndefined();
  });

  test("a device that lost its token gets its seat back, not a second one", () => {
    const table = new Table();
    const id = table.join({ deviceKey: "phone" });
    expect(table.join({ deviceKey: "phone" })).toBe(id);
    expect(table.lobby.slots).toHaveLength(1);
  });

  test("a display cannot play", () => {
    const table = new Table();
    expect(table.send(table.display, "phone:jump")).toBe("NOT_IN_SESSION");
  });

  test("the session ends with its last person, whatever bots remain", () => {
    const table = new Table();
    const id = table.join();
    table.send(id, "add_bot");
    table.leave(id);
    expect(table.session.ended).toBe(true);
    expect(refusalOf(table.join)).toBe("SESSION_NOT_FOUND");
  });
});

describe("the countdown", () => {
  test("lasts 3 s once everyone connected is ready, and then clears Ready", () => {
    const table = new Table();
    const [one, other, asleep] = [table.join(), table.join(), table.join()];
    table.ready(one, other);
    expect(table.lobby.phase).toBe("lobby");
    table.drop(asleep);
    expect(table.lobby).toMatchObject({ phase: "countdown", secondsLeft: 3, waitingForOthers: false });
    table.jump(2999);
    expect(table.lobby.phase).toBe("countdown");
    table.jump(1);
    expect(table.lobby.phase).toBe("playing");
    expect(table.lobby.slots.map(({ ready, playing }) => [ready, playing])).toEqual([
      [false, true],
      [false, true],
      [false, false],
    ]);
  });

  test.each([
    [null, 8],
    [1, 3],
  ])("for one player with a count of %s lasts %i s", (playerCount, secondsLeft) => {
    const table = new Table({ playerCount });
    table.ready(table.join());
    expect(table.lobby).toMatchObject({ secondsLeft, waitingForOthers: playerCount === null });
  });

  test("with a count waits for every seat to be filled, connected and ready", () => {
    const table = new Table({ playerCount: 2 });
    const one = table.join();
    table.ready(one);
    expect(table.lobby.phase).toBe("lobby");
    table.drop(one);
    table.ready(table.join());
    expect(table.lobby.phase).toBe("lobby");
    table.comeBack(one);
    expect(table.lobby.phase).toBe("countdown");
  });

  test.each([
    ["a join", (table) => table.join()],
    ["an un-ready", (table, id) => table.send(id, "set_ready", { ready: false })],
  ])("is cancelled by %s", (_name, interrupt) => {
    const table = new Table();
    const id = table.join();
    table.ready(id);
    interrupt(table, id);
    table.jump(10_000);
    expect(table.lobby.phase).toBe("lobby");
  });

  test("a phone that reloads during it still races", () => {
    const table = new Table();
    const ids = [table.join(), table.join()];
    table.ready(...ids);
    table.drop(ids[1]);
    table.jump(3000);
    expect(table.seat(ids[1]).playing).toBe(true);
  });
});

describe("a match", () => {
  test("refuses newcomers as started, even when full, and admits them at the results", () => {
    const table = new Table({ playerCount: 2 });
    const [host] = table.start(2);
    expect(refusalOf(table.join)).toBe("GAME_STARTED");
    expect(table.send(host, "select_hero", { heroId: HERO })).toBe("WRONG_PHASE");
    table.run(180_100);
    expect(table.lobby.phase).toBe("results");
    table.send(host, "set_player_count", { playerCount: null });
    expect(table.told("game:over", table.join())).toHaveLength(1);
  });

  test("Ready at the results is a rematch with the same heroes, and scores add up", () => {
    const table = new Table();
    const [winner, loser] = table.start(2);
    const heroes = table.lobby.slots.map(({ heroId }) => heroId);
    for (const races of [1, 2]) {
      while (table.session.play) {
        table.send(winner, "phone:running_state", { intensity: 1 });
        table.run(200);
      }
      expect(table.lobby.slots.map(({ score }) => score)).toEqual([2 * races, 0]);
      for (const id of [winner, loser]) table.send(id, "set_ready", { ready: true });
      table.jump(3000);
    }
    expect(table.lobby.phase).toBe("playing");
    expect(table.lobby.slots.map(({ heroId }) => heroId)).toEqual(heroes);
  });

  test("a game that throws costs the party that game and nothing else", () => {
    const step = () => {
      throw new Error("broken");
    };
    const table = new Table({ game: { ...gameById("dash"), step } });
    table.start(2);
    table.jump(33);
    expect(table.told("error")).toMatchObject([{ code: "INTERNAL" }]);
    expect(table.lobby.phase).toBe("lobby");
    expect(table.lobby.slots).toHaveLength(2);
  });
});

describe("a world", () => {
  test("starts at the first Ready, and others drop in with any hero", () => {
    const table = new Table({ game: gameById("island"), world: newWorld() });
    const first = table.join();
    table.ready(first);
    expect(table.lobby.phase).toBe("playing");
    const owner = table.join({ accountId: "owner" });
    expect(table.send(owner, "select_hero", { heroId: table.seat(first).heroId })).toBeUndefined();
    table.ready(owner);
    expect(table.seat(owner).playing).toBe(true);
    expect(table.lobby.ownerId).toBe(owner);
  });

  test("going back to a match clears repeated heroes, and is refused above its size", () => {
    const table = new Table({ game: gameById("island"), world: newWorld() });
    const ids = Array.from({ length: 9 }, () => table.join());
    for (const id of ids) table.send(id, "select_hero", { heroId: HERO });
    expect(refusalOf(() => table.choose(ids[0], "dash"))).toBe("SESSION_FULL");
    table.leave(ids[8]);
    table.choose(ids[0], "dash");
    expect(table.lobby.slots.map(({ heroId }) => heroId)).toEqual([HERO, ...Array(7).fill(null)]);
  });
});

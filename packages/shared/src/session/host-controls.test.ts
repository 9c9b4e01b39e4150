import { describe, expect, test } from "vitest";
import { refusalOf, Table } from "../../test/table.ts";
import { CLOSE } from "../protocol/codes.ts";
import { MAX_APPLICANTS } from "./admission.ts";
import { MAX_WATCHERS } from "./entry.ts";

describe("the host", () => {
  test("is the longest-seated connected player while the owner is away, and the owner again after", () => {
    const table = new Table();
    const [owner, second, third] = [table.join(), table.join(), table.join()];
    table.drop(owner);
    expect(table.lobby).toMatchObject({ ownerId: owner, ownerOnline: false, hostId: second });
    expect(table.send(third, "add_bot")).toBe("NOT_HOST");
    expect(table.send(second, "add_bot")).toBeUndefined();
    table.comeBack(owner);
    expect(table.lobby).toMatchObject({ ownerOnline: true, hostId: owner });
    table.leave(owner);
    expect(table.lobby.ownerId).toBe(second);
  });

  test.each([
    ["start_game", {}],
    ["end_game", {}],
    ["set_player_count", { playerCount: 4 }],
    ["kick_player", { playerId: "anyone" }],
    ["transfer_host", { playerId: "anyone" }],
    ["set_admission", { admission: "locked" }],
    ["admit_player", { playerId: "anyone" }],
    ["set_code_hidden", { hidden: true }],
    ["set_option", { name: "difficulty", value: "hard" }],
    ["add_bot", {}],
  ])("and the creating display alone may send %s", (type, data) => {
    const table = new Table();
    const [host, guest, watcher] = [table.join(), table.join(), table.watch()];
    for (const id of [guest, watcher]) expect(table.send(id, type, data)).toBe("NOT_HOST");
    for (const id of [host, table.display]) expect(table.send(id, type, data)).not.toBe("NOT_HOST");
  });

  test("can start with whoever is ready, and the rest watch", () => {
    const table = new Table();
    const [host, slow] = [table.join(), table.join()];
    table.send(host, "add_bot");
    expect(table.send(host, "start_game")).toBe("WRONG_PHASE");
    table.ready(host);
    table.send(host, "start_game");
    table.jump(3000);
    expect(table.lobby.slots.map(({ playing }) => playing)).toEqual([true, false, true]);
    expect(table.seat(slow)).toBeDefined();
  });

  test("can end a game, which scores nothing", () => {
    const table = new Table();
    const [host] = table.start();
    table.send(host, "end_game");
    expect(table.told("game:over")).toMatchObject([{ completed: false }]);
    expect(table.lobby).toMatchObject({ phase: "lobby", slots: [{ score: 0 }, { score: 0 }] });
  });

  test("can remove a player or a ghost, whose token is then dead", () => {
    const table = new Table();
    const [host, guest, ghost] = [table.join(), table.join(), table.join()];
    const tokens = [guest, ghost].map((id) => table.seat(id).token);
    table.drop(ghost);
    for (const playerId of [guest, ghost]) table.send(host, "kick_player", { playerId });
    expect(table.notices("close")).toMatchObject([{ id: guest, code: CLOSE.removed }]);
    for (const token of tokens) expect(refusalOf(() => table.join({ token }))).toBe("INVALID_TOKEN");
  });

  test("can hand over to a person, but not to a bot", () => {
    const table = new Table();
    const [host, guest] = [table.join(), table.join()];
    table.send(host, "add_bot");
    expect(table.send(host, "transfer_host", { playerId: table.lobby.slots[2].playerId })).toBe("NOT_IN_SESSION");
    table.send(host, "transfer_host", { playerId: guest });
    expect(table.lobby).toMatchObject({ ownerId: guest, hostId: guest });
  });

  test("cannot set a player count below the people seated", () => {
    const table = new Table();
    const [host] = [table.join(), table.join()];
    expect(table.send(host, "set_player_count", { playerCount: 1 })).toBe("SESSION_FULL");
  });
});

describe("a bot", () => {
  test("gives its seat and its hero to a person, and never starts a game", () => {
    const table = new Table({ playerCount: 2 });
    for (let bots = 0; bots < 2; bots++) table.send(table.display, "add_bot");
    expect(table.lobby).toMatchObject({ phase: "lobby", ownerId: null, hostId: null });
    const id = table.join();
    const { heroId } = table.lobby.slots[0];
    expect(table.send(id, "select_hero", { heroId })).toBeUndefined();
    expect(table.lobby.slots).toMatchObject([{ bot: "normal" }, { playerId: id, heroId }]);
    expect(table.lobby.slots[0].heroId).not.toBe(heroId);
  });
});

describe("admission", () => {
  test("locked turns away newcomers and watchers, but not those who have a place", () => {
    const table = new Table();
    const host = table.join();
    table.send(host, "set_admission", { admission: "locked" });
    expect([table.join, table.watch].map(refusalOf)).toEqual(["NOT_ADMITTED", "NOT_ADMITTED"]);
    expect(table.comeBack(host)).toBe(host);
    expect(table.openDisplay()).toBe(table.display);
  });

  test("ask keeps newcomers waiting until the host decides", () => {
    const table = new Table();
    const host = table.join();
    table.send(host, "set_admission", { admission: "ask" });
    const [friend, stranger] = [table.join({ name: "Friend" }), table.join()];
    expect(table.lobby.slots).toHaveLength(1);
    expect(table.send(friend, "phone:jump")).toBe("NOT_IN_SESSION");
    table.send(host, "admit_player", { playerId: friend });
    table.send(host, "admit_player", { playerId: stranger, admit: false });
    expect(table.lobby).toMatchObject({ applicants: [], slots: [{}, { name: "Friend" }] });
    expect(table.notices("close")).toMatchObject([{ id: stranger, code: CLOSE.notAdmitted }]);
  });

  test("watchers and applicants are capped", () => {
    const table = new Table();
    for (let count = 0; count < MAX_WATCHERS; count++) table.watch();
    expect(refusalOf(table.watch)).toBe("SESSION_FULL");
    table.send(table.display, "set_admission", { admission: "ask" });
    for (let count = 0; count < MAX_APPLICANTS; count++) table.join();
    expect(refusalOf(table.join)).toBe("NOT_ADMITTED");
  });
});

import { expect, test } from "vitest";
import { newWorld, RULES, Table } from "../../../test/table.ts";
import { gameById } from "../../games/registry.ts";
import { CLOSE } from "../../protocol/codes.ts";
import { changeAccount } from "../dispatch.ts";
import { inheritSettings } from "../setups.ts";
import { adultKeyOf, expectAdult } from "./in-charge.ts";

/** A child has scanned first, and the big screen puts the second phone in charge. */
function withAdult(setup = {}) {
  const table = new Table(setup);
  const [child, adult] = [table.join(), table.join({ deviceKey: "teacher" })];
  const { token } = table.seat(adult);
  table.send(table.display, "set_in_charge", { inCharge: "phone", playerId: adult });
  return { table, child, adult, token };
}

const hasControls = (table, id) => table.send(id, "set_code_hidden", { hidden: false }) !== "NOT_HOST";

test("the adult's phone has the controls and no seat, and nobody waits for it", () => {
  const { table, child, adult } = withAdult();
  expect(table.lobby).toMatchObject({ inCharge: "phone", hostId: null, ownerId: null, slots: [{ playerId: child }] });
  expect([child, adult, table.display].map((id) => hasControls(table, id))).toEqual([false, true, true]);
  expect(table.notices("close")).toEqual([]);
  table.ready(child);
  expect(table.lobby.phase).toBe("countdown");
});

test("it is never idle, and comes back by its token or its device even to a locked party", () => {
  const { table, adult, token } = withAdult();
  table.send(adult, "set_admission", { admission: "locked" });
  table.jump(2 * RULES.idleTimeoutMs);
  expect(table.told("idle_warning", adult)).toEqual([]);
  for (const sign of [{ token }, { deviceKey: "teacher" }]) {
    table.drop(adult);
    expect(table.join(sign)).toBe(adult);
  }
  expect(hasControls(table, adult)).toBe(true);
});

test("no player gets the controls, whoever drops, dozes, reloads, leaves or owns the world", () => {
  const { table, child, adult } = withAdult({ game: gameById("island"), world: newWorld() });
  const { token } = table.seat(child);
  const events = [
    () => table.drop(adult),
    () => table.drop(table.display),
    () => table.comeBack(child),
    () => table.openDisplay(),
    () => changeAccount(table.session, child, "owner", table.nowMs),
    () => table.jump(RULES.idleTimeoutMs),
    () => table.join({ token }),
    () => table.leave(adult),
    () => table.send(table.display, "transfer_host", { playerId: child }),
    () => table.send(child, "set_in_charge", { inCharge: "players" }),
  ];
  for (const happen of events) {
    happen();
    expect([hasControls(table, child), table.lobby.hostId]).toEqual([false, null]);
  }
  expect(table.lobby.inCharge).toBe("screen");
});

test("the party goes on when its last player leaves", () => {
  const { table, child } = withAdult();
  table.leave(child);
  expect(table.session.ended).toBe(false);
});

test("a phone that is relieved joins again as a player", () => {
  const { table, child, adult, token } = withAdult();
  table.send(adult, "set_in_charge", { inCharge: "players" });
  expect(table.notices("close")).toMatchObject([{ id: adult, code: CLOSE.tryAgain }]);
  table.join({ token });
  expect(table.lobby).toMatchObject({ hostId: child, slots: [{ playerId: child }, { playerId: adult }] });
});

test("only a connected phone can be put in charge, and not by a stand-in", () => {
  const table = new Table();
  const [owner, standIn, keys] = [table.join(), table.join(), table.join()];
  table.send(keys, "set_plays_with", { playsWith: "screen" });
  table.drop(owner);
  for (const playerId of [owner, keys, undefined])
    expect(table.send(table.display, "set_in_charge", { inCharge: "phone", playerId })).toBe("NOT_IN_SESSION");
  expect(table.send(standIn, "set_in_charge", { inCharge: "phone" })).toBe("NOT_HOST");
  expect(table.lobby.inCharge).toBe("players");
});

test("the next party keeps the controls from the first to scan, and can know the adult's phone again", () => {
  const next = new Table();
  const settings = { admission: "open", codeHidden: false, playerCount: null, games: [], inCharge: "phone" };
  inheritSettings(next.session, settings, 0);
  expect(hasControls(next, next.join())).toBe(false);
  expectAdult(next.session, adultKeyOf(withAdult().table.session), 0);
  expect(hasControls(next, next.join({ deviceKey: "teacher" }))).toBe(true);
  expect(next.lobby.slots).toHaveLength(1);
});

test.each([
  [
    [1, 1, 1, 0],
    [1, 1, 1, -1],
  ],
  [
    [null, 0, null, 0],
    [1, -1, 1, -1],
  ],
  [
    [null, null, 3, null],
    [-1, 1, -1, 1],
  ],
  [
    [1, 1],
    [-1, 1],
  ],
])("with teams set to %j, the tug's sides are %j", (teams, sides) => {
  const table = new Table({ game: gameById("tug") });
  const ids = teams.map(() => table.join());
  for (const [index, playerId] of ids.entries())
    table.send(table.display, "set_player_team", { playerId, team: teams[index] });
  table.ready(...ids);
  table.jump(3000);
  expect(table.session.game.rows(table.session.play.state).map(({ side }) => side)).toEqual(sides);
});

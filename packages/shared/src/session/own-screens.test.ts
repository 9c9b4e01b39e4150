import { expect, test } from "vitest";
import { refusalOf, Table } from "../../test/table.ts";
import { MAX_WATCHERS } from "./entry.ts";
import { arrive } from "./presence.ts";

const screenFor = (table, id, seatToken = table.seat(id).token) =>
  arrive(table.session, { role: "display", seatToken }, table.nowMs);
const screenIds = (table) => table.session.displays.map(({ id }) => id);

test("every friend has a screen, and the watching screens are still all free", () => {
  const table = new Table({ isCup: true });
  for (let friends = 0; friends < 12; friends++) screenFor(table, table.join());
  for (let watchers = 0; watchers < MAX_WATCHERS; watchers++) table.watch();
  expect(refusalOf(table.watch)).toBe("SESSION_FULL");
  screenFor(table, table.join());
  expect(screenIds(table)).toHaveLength(1 + 13 + MAX_WATCHERS);
});

test("a friend is let in once, and their screen follows even through a locked door", () => {
  const table = new Table();
  table.send(table.display, "set_admission", { admission: "ask" });
  const friend = table.join();
  table.send(table.display, "admit_player", { playerId: friend });
  const screen = screenFor(table, friend);
  expect(table.lobby.applicants).toEqual([]);
  table.send(table.display, "set_admission", { admission: "locked" });
  expect(screenFor(table, friend)).toBe(screen);
  expect(screenIds(table)).toEqual([table.display, screen]);
  expect(table.send(screen, "start_game")).toBe("NOT_HOST");
});

test("a screen goes with its seat, and nothing but a seat's token brings one", () => {
  const table = new Table();
  const [, friend] = [table.join(), table.join()];
  const { token } = table.seat(friend);
  const screen = screenFor(table, friend);
  table.send(table.display, "kick_player", { playerId: friend });
  expect(table.notices("close").map(({ id }) => id)).toEqual([friend, screen]);
  expect(screenIds(table)).toEqual([table.display]);
  for (const wrong of [token, "guess", table.session.displayToken])
    expect(refusalOf(() => screenFor(table, friend, wrong))).toBe("INVALID_TOKEN");
});

test("without the big screen, a match goes on only while everyone has their own", () => {
  const table = new Table();
  const [one, other] = table.start();
  screenFor(table, one);
  table.drop(table.display);
  expect(table.lobby.paused).toBe(true);
  screenFor(table, other);
  table.run(3100);
  expect(table.lobby.paused).toBe(false);
});

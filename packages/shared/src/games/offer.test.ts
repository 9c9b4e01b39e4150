import { expect, test } from "vitest";
import { z } from "zod";
import { refusalOf, Table } from "../../test/table.ts";
import { Offer } from "./offer.ts";
import { GAMES, gameById } from "./registry.ts";

const sprint = (more = {}) => ({ ...gameById("dash"), id: "sprint", ...more });
const withCommand = (type) => sprint({ commands: { [type]: z.strictObject({}) } });

test.each([
  [sprint({ id: "tug" }), /The game "tug" has the same id as another game/],
  [sprint({ id: "cup" }), /The game "cup" has the id that the Cup itself goes by/],
  [withCommand("phone:build"), /"sprint" has a command "phone:build", and so does the game "island"/],
  [withCommand("phone:jump"), /"sprint" has a command "phone:jump", which is one of Romp's own/],
  [withCommand("join_game"), /"sprint" has a command "join_game", which is one of Romp's own/],
])("a clash is named, and changes nothing: %#", (game, cause) => {
  const offer = new Offer();
  expect(() => offer.replace([...GAMES, game])).toThrow(cause);
  expect(offer.games).toEqual(GAMES);
});

test("a game and its commands exist only where it is offered", () => {
  const [here, elsewhere] = [new Table({ offer: new Offer([...GAMES, withCommand("wave")]) }), new Table()];
  here.choose(here.display, "sprint");
  expect(here.send(here.start()[0], "wave")).toBeUndefined();
  expect(refusalOf(() => elsewhere.choose(elsewhere.display, "sprint"))).toBe("INVALID_PAYLOAD");
  expect(elsewhere.send(elsewhere.start()[0], "wave")).toBe("INVALID_PAYLOAD");
});

test("a match keeps its rules, and the party takes up an edit once it is over", () => {
  const [before, after] = [sprint(), sprint({ maxPlayers: 3 })];
  const offer = new Offer([before]);
  const table = new Table({ offer, game: before });
  table.start();
  offer.replace([after]);
  table.run(1000);
  expect(table.session.game).toBe(before);
  expect(table.told("games_changed")).toEqual([]);

  table.send(table.display, "end_game");
  expect(table.lobby.maxPlayers).toBe(3);
  expect(table.told("games_changed")).toEqual([{}]);
});

import { expect, test } from "vitest";
import { CupTable, MADE_UP_GAMES } from "../../../test/cup-table.ts";

const games = MADE_UP_GAMES.map((game) => ({
  ...game,
  match: { ...game.match, isOver: () => false, isDecided: ({ timeMs }) => timeMs > 0 },
}));

test.each([
  ["skip_game", "vote"],
  ["end_game", "vote"],
  ["end_cup", "finale"],
])("a game whose winner has been named counts after %s, which leads to the %s", (message, stage) => {
  const table = new CupTable({ games });
  const [ann] = table.start(2);
  table.send(ann, "phone:input", { intensity: 1 });
  table.jump(100);
  table.host(message);
  table.jump(100);
  expect(table.cup).toMatchObject({ stage, roundsScored: 1 });
  expect(table.slot(ann).score).toBe(2);
});

import { expect, test } from "vitest";
import { Table } from "../../../test/table.ts";
import { Rehearsal } from "../../kit/index.ts";
import rapids from "./rules.ts";

const idlers = (count) => new Rehearsal(rapids, { players: Array(count).fill("idle") });
const raftOf = ({ xM, downM }) => ({ xM, downM });

test("a raft goes towards the side that paddles", () => {
  const { rows } = idlers(4).act(0, { run: 0.8 }).act(3, { run: 0.8 }).run(1000);
  expect(rows.map(({ side }) => side)).toEqual([-1, -1, 1, 1]);
  expect(rows.map(({ xM }) => Math.sign(xM))).toEqual([-1, 1, -1, 1]);
});

test.each([3, 5, 7])("uneven crews of %i who work alike go exactly alike, on the same river", (count) => {
  const race = idlers(count);
  for (let seat = 0; seat < count; seat++) race.act(seat, { run: 0.7 });
  expect(race.run().places).toEqual(Array(count).fill(1));
  expect(race.told.some(({ event }) => event.type === "bump")).toBe(true);
});

test("a lone paddler who picks a side steers just as a pair does, and a pair cannot swap sides", () => {
  const { rows } = idlers(3).act(1, { run: 0.8, lane: 1 }).act(2, { run: 0.8, lane: -1 }).run(1000);
  expect(rows[1].xM).toBeGreaterThan(1);
  expect(raftOf(rows[0])).toEqual(raftOf(rows[1]));
});

test.each([-1, 1])("a raft that only ever steers to side %i is never stuck", (lane) => {
  for (let seed = 1; seed <= 5; seed++) {
    const race = new Rehearsal(rapids, { players: ["idle", "idle"], seed }).act(0, { run: 1, lane });
    for (let beforeM = 0; !race.run(8000).isOver; beforeM = race.rows[0].downM) {
      expect(race.rows[0].downM).toBeGreaterThan(beforeM + 1);
    }
  }
});

test("only the crew behind rides the flood's wave", () => {
  const race = new Rehearsal(rapids, { players: ["hard", "idle"] });
  while (race.view().shown.floodMs === null) race.run(100);
  expect(race.run(100).rows.map(({ surf }) => surf)).toEqual([0, 1]);
});

test.each([
  ["one of a pair leaves the other to steer alone", 4, 0, 2, ["right", "alone"]],
  ["the only one on a side is replaced from the other", 6, 2, 4, ["left", "right"]],
])("%s", (_, count, leaver, stayer, told) => {
  const table = new Table({ game: rapids });
  const ids = table.start(count);
  table.run(200);
  table.leave(ids[leaver]);
  table.run(200);
  expect(table.told("game:view", ids[stayer]).map(({ view }) => view.shown)).toEqual(told);
});

import { expect, test } from "vitest";
import { Rehearsal } from "../../kit/index.ts";
import rapids from "./rules.ts";

const idlers = (count) => new Rehearsal(rapids, { players: Array(count).fill("idle") });
const raftOf = ({ xM, downM }) => ({ xM, downM });

test("any one of a crew turns the raft by picking a side, without a pause in their paddling", () => {
  const race = idlers(8);
  for (let seat = 0; seat < 8; seat++) race.act(seat, { run: 0.8, lane: [-1, 1][seat] ?? 0 });
  const [left, right] = race.run(300).rows;
  expect(left.acrossMps).toBeLessThan(-0.5);
  expect(right.acrossMps).toBeGreaterThan(0.5);
});

test("a child and an adult in the middle hold a straight line", () => {
  expect(idlers(4).act(0, { run: 0.2 }).act(2, { run: 1 }).run(1000).rows[0].xM).toBe(0);
});

test.each([3, 5, 7])("uneven crews of %i who work alike go exactly alike, on the same river", (count) => {
  const race = idlers(count);
  for (let seat = 0; seat < count; seat++) race.act(seat, { run: 0.7 });
  expect(race.run().places).toEqual(Array(count).fill(1));
  expect(race.told.some(({ event }) => event.type === "bump")).toBe(true);
});

test("a lone paddler steers just as a pair who agree", () => {
  const { rows } = idlers(3)
    .act(1, { run: 0.8, lane: 1 })
    .act(0, { run: 0.8, lane: 1 })
    .act(2, { run: 0.8, lane: 1 })
    .run(1000);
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

test("one of a pair who is left alone has the whole raft", () => {
  const race = idlers(3).act(1, { run: 0.8, lane: 1 }).act(2, { run: 0.8, lane: 1 });
  race.leave(0);
  const [one, other] = race.run(1000).rows;
  expect(one.xM).toBeGreaterThan(1);
  expect(raftOf(one)).toEqual(raftOf(other));
});

import { expect, test } from "vitest";
import { Group, NAMES } from "../../../test/group.ts";
import { brokenPromises } from "../../../test/promises.ts";

function playCup(group, ...winners) {
  const rounds = [];
  while (group.lobby.cup.stage !== "finale") {
    rounds.push(group.playTurn(...winners));
    expect(brokenPromises(group)).toEqual([]);
  }
  return { rounds, standings: group.told("cup:over").at(-1).standings };
}

function atSecondCard() {
  const group = new Group({ people: 6, phones: 2, isCup: true });
  group.playMatch("Ivy");
  expect(group.holders).toEqual(["Ivy", "Max"]);
  group.jump(13_000);
  return group;
}

test("a card waits for the phones to be passed on, and then has its usual time", () => {
  const group = atSecondCard();
  expect(group.holders).toEqual(["Leo", "Zoe"]);
  expect(group.lobby).toMatchObject({ cup: { stage: "card" }, secondsLeft: 30 });
  group.jump(29_000);
  expect(group.lobby.cup.stage).toBe("card");
  group.jump(1000);
  expect(group.finish()).toEqual(["Leo", "Zoe"]);
});

test("it waits no longer once they are ready, or the host says so", () => {
  const [ready, hurried] = [atSecondCard(), atSecondCard()];
  ready.ready(...ready.phones);
  hurried.host("next_round");
  expect([ready.lobby.secondsLeft, hurried.lobby.secondsLeft]).toEqual([3, 3]);
});

test("the finale lists everyone with an award, and more turns do not mean more points", () => {
  const group = new Group({ people: 6, phones: 2, isCup: true });
  const { rounds, standings } = playCup(group);
  expect(new Set(NAMES.slice(0, 6).map((name) => rounds.flat().filter((it) => it === name).length))).toEqual(
    new Set([1, 2]),
  );
  expect(standings.map(({ personId }) => personId).sort()).toEqual(group.lobby.people.map((it) => it.personId).sort());
  expect(standings).toEqual(Array(6).fill(expect.objectContaining({ place: 1, points: 3, award: expect.any(Object) })));
});

test.each(NAMES.slice(0, 6))("%s wins the Cup by winning every round of their own, however many", (name) => {
  const { standings } = playCup(new Group({ people: 6, phones: 2, isCup: true }), name);
  expect(standings.filter(({ place }) => place === 1)).toMatchObject([{ name, points: 6 }]);
});

test("a Cup grows until everyone has had a round", () => {
  const group = new Group({ people: 15, phones: 2, isCup: true });
  expect(group.lobby.cup.rounds).toBe(8);
  group.playTurn();
  group.host("add_people", { names: ["Late", "Later"] });
  expect(new Set(playCup(group).rounds.flat()).size).toBe(16);
  expect(group.lobby.cup.rounds).toBe(9);
});

test("a phone that leaves and comes back takes nobody's Cup points with it", () => {
  const group = new Group({ people: 4, phones: 0, isCup: true });
  const [phone] = [group.join({ deviceKey: "one" }), group.join()];
  group.playMatch("Ivy");
  group.leave(phone);
  group.join({ deviceKey: "one" });
  expect(group.lobby.slots.at(-1)).toMatchObject({ name: "Leo", cupPoints: 0 });
  expect(group.lobby.people[0]).toMatchObject({ name: "Ivy", playerId: null, cupPoints: 2 });
});

test("with a phone each nothing is evened out, so a latecomer's one win is worth one win", () => {
  const group = new Group({ people: 2, phones: 2, isCup: true });
  for (let round = 0; round < 3; round++) group.playTurn("Ivy");
  group.join({ name: "Leo" });
  group.host("add_people", { names: ["Leo"] });
  group.playTurn("Leo");
  expect(group.lobby.people.map(({ cupPoints }) => cupPoints)).toEqual([7, 4, 3]);
});

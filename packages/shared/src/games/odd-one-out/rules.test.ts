import { expect, test } from "vitest";
import { Rehearsal } from "../../kit/index.ts";
import oddOneOut from "./rules.ts";

const SEEDS = Array.from({ length: 60 }, (_, index) => index + 1);
const start = (count, seed, style = "idle") => new Rehearsal(oddOneOut, { players: Array(count).fill(style), seed });
const blufferOf = (game) => game.parts.findIndex((_, seat) => game.view(seat).shown.isBluffer);

function runUntil(game, stage, watch = () => {}) {
  while (game.view().round.stage !== stage) watch(game.run(34));
  return game;
}

/** Everyone does the same in every seed, so whatever differs on a screen comes from the secrets. */
function firstActOf(seed) {
  const game = start(4, seed).run(34);
  const bluffer = blufferOf(game);
  const [display, phones] = [[], game.parts.map(() => new Set())];
  let pose = null;
  const watch = () => {
    display.push([game.view(), game.rows]);
    for (const [seat, sent] of phones.entries()) sent.add(JSON.stringify(game.view(seat)));
    pose ??= game.view((bluffer + 1) % 4).shown.pose;
  };
  runUntil(game, "pose", watch);
  for (const [seat, left] of ["up", "side", "down", "up"].entries()) game.act(seat, { arms: { left, right: "up" } });
  runUntil(game, "vote", watch);
  for (const seat of phones.keys()) game.act(seat, { choice: (seat + 1) % 4 });
  runUntil(game, "tell", watch);
  const heardBy = (seat) => game.told.filter(({ audience }) => audience[0] === game.parts[seat].id);
  return {
    bluffer,
    pose: JSON.stringify(pose),
    display: JSON.stringify([display, game.told.filter(({ audience }) => typeof audience === "string")]),
    phones: phones.map((sent, seat) => JSON.stringify([...sent, heardBy(seat)])),
  };
}

test("until the unmasking, no screen is sent anything that depends on a secret which is not its own", () => {
  const acts = SEEDS.map(firstActOf);
  const kinds = (list, partOf) => new Set(list.map(partOf)).size;
  expect([kinds(acts, ({ bluffer }) => bluffer), kinds(acts, ({ pose }) => pose)]).toEqual([4, 8]);
  expect(kinds(acts, ({ display }) => display)).toBe(1);
  for (const seat of [0, 1, 2, 3]) {
    const sent = ({ phones }) => phones[seat];
    const [bluffed, honest] = [true, false].map((is) => acts.filter(({ bluffer }) => (bluffer === seat) === is));
    expect(kinds(bluffed, sent)).toBe(1);
    expect(kinds(honest, sent)).toBe(kinds(honest, ({ pose }) => pose));
  }
});

test("among eight, the line-up of four always holds the bluffer, at any place in it", () => {
  const places = SEEDS.map((seed) => {
    const game = runUntil(start(8, seed), "vote");
    const seats = game.view().shown.suspects.map(({ seat }) => seat);
    expect(seats).toHaveLength(4);
    return seats.indexOf(blufferOf(game));
  });
  expect(places).not.toContain(-1);
  for (const place of [0, 1, 2, 3]) expect(places.filter((other) => other === place).length).toBeGreaterThan(6);
});

test.each([3, 8])("among %i, a bluffer who only copies often gets away, and is often caught", (count) => {
  const told = SEEDS.slice(0, 15).flatMap((seed) => start(count, seed, "normal").run().told);
  const verdicts = told.flatMap(({ event }) => event.verdict ?? []);
  for (const verdict of ["escaped", "caught"])
    expect(verdicts.filter((other) => other === verdict).length / verdicts.length).toBeGreaterThan(0.2);
});

test("a bluffer who never finds the pose gets nothing, even if nobody votes", () => {
  const game = runUntil(start(3, 1), "tell").run(100);
  expect(game.view().shown.truth.verdict).toBe("slipped");
  expect(game.rows.map(({ points }) => points)).toEqual([0, 0, 0]);
});

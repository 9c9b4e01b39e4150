import { describe, expect, test } from "vitest";
import { HANDS_UP, hold, inTurn, jump, move, pumpArms, SITTING, strike } from "./simulation/motions.ts";
import { NOTHING, Room, tally } from "./simulation/room.ts";

const AT_A_DESK = { distanceM: 1.3, lensHeightM: 1, tiltDegrees: 8, jitter: 0.004 };
const sit = (ms) => hold(ms, SITTING);
const seated = (shape, ms) => inTurn(strike(shape, ms, SITTING), sit(700));
const THROWN = { ...HANDS_UP, leftForearm: 0, rightForearm: 0 };

describe.each([
  ["an adult on a sofa", true, {}],
  ["a small child on a chair", true, { statureM: 1.1, distanceM: 2.2, seed: 2 }],
  ["someone seated, at 8 pictures a second", true, { fps: 8, seed: 3 }],
  ["someone at a desk, whose legs are out of view", false, AT_A_DESK],
  ["the same at 10 pictures a second", false, { ...AT_A_DESK, fps: 10, seed: 4 }],
])("for %s", (_, chosen, setUp) => {
  function watch(motion, moves) {
    const room = new Room(setUp);
    room.classifier.chooseSeated(chosen);
    if (moves) room.classifier.moves = moves;
    expect(room.watch(sit(chosen ? 2500 : 6500)).at(-1)).toMatchObject({
      status: "tracking",
      seated: true,
      hint: null,
    });
    return room.watch(motion);
  }

  test("sitting is no move", () => {
    const readings = watch(sit(60_000));
    expect(tally(readings)).toEqual(NOTHING);
    expect(readings.filter(({ intensity, motion, hint }) => intensity > 0 || motion > 0.25 || hint)).toEqual([]);
    expect(readings.filter(({ aim }) => Math.hypot(aim.x, aim.y) > 0.2)).toEqual([]);
  });

  test("pumping the arms runs, as fast as high knees can, and does nothing else", () => {
    const readings = watch(inTurn(pumpArms(6000, SITTING), sit(1500)));
    expect(tally(readings)).toEqual(NOTHING);
    for (const { atMs, intensity } of readings) if (atMs > 1500 && atMs < 6000) expect(intensity).toBeGreaterThan(0.75);
    expect(readings.at(-1).intensity).toBe(0);
  });

  test("a lean changes lane for as long as it is held", () => {
    const readings = watch(inTurn(seated({ lean: 24 }, 8000), seated({ lean: -24 }, 600)));
    expect(tally(readings)).toEqual({ ...NOTHING, lanes: [0, -1, 0, 1, 0] });
    expect(readings.find(({ atMs }) => atMs > 8000)).toMatchObject({ lane: -1, aim: { x: expect.closeTo(-1, 1) } });
  });

  test("a bow ducks, and held it works the jetpack", () => {
    const readings = watch(inTurn(seated({ torso: 45 }, 200), seated({ torso: 45 }, 4000)));
    expect(tally(readings)).toEqual({ ...NOTHING, ducks: 2 });
    expect(readings.find(({ atMs }) => atMs > 5500).heldSquat).toBe(true);
    expect(readings.at(-1).heldSquat).toBe(false);
  });

  test("hands thrown up jump once, unless arms are a move of their own, and a bounce always does", () => {
    const [thrown, bounce] = [seated(THROWN, 300), seated({ air: 0.055 }, 100)];
    expect(tally(watch(inTurn(thrown, bounce)))).toEqual({ ...NOTHING, jumps: 2 });
    expect(tally(watch(thrown, ["arms", "jump"]))).toEqual(NOTHING);
    expect(tally(watch(bounce, ["arms", "jump"]))).toEqual({ ...NOTHING, jumps: 1 });
  });

  test("pointing chooses, and hands up is Ready", () => {
    const readings = watch(inTurn(seated({ leftArmOut: 90, leftForearm: 0 }, 1200), seated(THROWN, 1200)));
    expect(readings.flatMap(({ choice }) => choice ?? [])).toEqual([0]);
    expect(readings.filter(({ handsUp }) => handsUp)).toHaveLength(1);
  });
});

test("someone who lingers close to the phone, then steps back, is read standing", () => {
  const room = new Room({ lensHeightM: 1.2, tiltDegrees: 0, distanceM: 3.2 });
  const near = { back: -1.15 };
  expect(room.watch(hold(3000, near)).at(-1)).toMatchObject({ seated: false, hint: "step_back" });
  expect(room.watch(hold(3500, near)).at(-1)).toMatchObject({ seated: true, status: "tracking" });
  const back = room.watch(inTurn(move(2500, near, {}), hold(4000)));
  expect(back.at(-1)).toMatchObject({ seated: false, status: "tracking", lane: 0 });
  expect(tally(room.watch(inTurn(jump(), hold(500))))).toEqual({ ...NOTHING, jumps: 1 });
});

test("nobody is taken for a seated player while their legs are in view, or in company", () => {
  expect(new Room().watch(sit(10_000)).at(-1)).toMatchObject({ seated: false, status: "calibrating" });
  const pair = [0.2, -0.2].map((left) => hold(10_000, { ...SITTING, left }));
  expect(new Room(AT_A_DESK).watch(...pair).at(-1)).toMatchObject({ seated: false, status: "calibrating" });
});

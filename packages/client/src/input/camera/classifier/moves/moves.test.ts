import { describe, expect, test } from "vitest";
import {
  along,
  BOWING,
  HANDS_UP,
  hold,
  inTurn,
  jump,
  LYING,
  move,
  plank,
  run,
  SQUATTING,
  squat,
  strike,
  TAKE_OFF_MS,
} from "../simulation/motions.ts";
import { NOTHING, Room, SET_UPS, SHARED_WEBCAM, tally } from "../simulation/room.ts";

const between = (readings, fromMs, toMs = Infinity) => readings.filter(({ atMs }) => atMs >= fromMs && atMs < toMs);
const intensities = (readings) => readings.map(({ intensity }) => intensity);
const least = (readings) => Math.min(...intensities(readings));
const median = (readings) => intensities(readings).sort((a, b) => a - b)[readings.length >> 1];
const most = (readings) => Math.max(...intensities(readings));

describe.each([...SET_UPS, ...SHARED_WEBCAM])("for %s", (_, setUp) => {
  const watch = (...motions) => Room.calibrated(setUp).watch(inTurn(...motions));
  const isSparse = setUp.fps < 10;

  test("a minute of standing, then a minute of high knees, sets off no lane change, jump or duck", () => {
    const readings = watch(hold(60_000), run(60_000));
    expect(tally(readings)).toEqual(NOTHING);
    expect(most(between(readings, 0, 60_000))).toBe(0);
    expect(least(between(readings, 61_500))).toBeGreaterThan(0.75);
    expect(median(between(readings, 61_500))).toBeGreaterThan(0.85);
  });

  test("higher knees and quicker steps each run harder", () => {
    const pace = (style) => watch(run(4000, style)).at(-1).intensity;
    const jog = pace({ thighDegrees: 40, stepsPerSecond: 2.5, bounce: 0.03 });
    const march = pace({ stepsPerSecond: 1.5, bounce: 0 });
    expect(jog).toBeGreaterThan(0.2);
    expect(jog).toBeLessThan(0.65);
    expect(march).toBeGreaterThan(0.4);
    expect(march).toBeLessThan(0.75);
  });

  test("running starts by the second step and ends when the legs do", () => {
    const readings = watch(run(3000), hold(1500));
    expect(least(between(readings, 700, 3000))).toBeGreaterThan(0);
    // A picture dropped just then is taken to have hidden one more step.
    expect(most(between(readings, isSparse ? 3950 : 3600))).toBe(0);
  });

  test("the bounciest high knees are not jumps", () => {
    expect(tally(watch(run(20_000, { thighDegrees: 105, stepsPerSecond: 3.5, bounce: 0.09 })))).toEqual(NOTHING);
  });

  test("nor is a bouncy jog with low knees", () => {
    expect(tally(watch(run(20_000, { thighDegrees: 40, stepsPerSecond: 2.6, bounce: 0.08 })))).toEqual(NOTHING);
  });

  // The lowest hop can pass between two sparse pictures.
  test.each([isSparse ? 0.1 : 0.06, 0.14, 0.25])("a jump of %f statures fires once, at take-off", (height) => {
    const readings = watch(jump(height), hold(1000));
    expect(tally(readings)).toEqual({ ...NOTHING, jumps: 1 });
    expect(most(readings)).toBe(0);
    const twoFramesMs = 2400 / (setUp.fps ?? 30);
    expect(readings.find(({ jump }) => jump).atMs - TAKE_OFF_MS).toBeLessThan(Math.max(70, twoFramesMs));
  });

  test("jumps and ducks are picked out of a run, which then resumes", () => {
    const readings = watch(run(2000), jump(), run(2000), squat(), run(2000), jump(), jump(), run(2000));
    expect(tally(readings)).toEqual({ jumps: 3, ducks: 1, lanes: [0] });
    expect(readings.at(-1).intensity).toBeGreaterThan(0.8);
  });

  test("a deep landing is not a duck", () => {
    const readings = watch(jump(0.2, SQUATTING), hold(1000));
    expect(tally(between(readings, TAKE_OFF_MS - 100))).toEqual({ ...NOTHING, jumps: 1 });
  });

  test("sinking under arms that were just flung overhead is not a duck", () => {
    const flung = { arms: 165 };
    const sunk = { ...flung, leftThigh: 45, rightThigh: 45, leftShin: -30, rightShin: -30, torso: 20 };
    expect(tally(watch(move(200, {}, flung), move(350, flung, sunk), move(150, sunk, {}), hold(1000))).ducks).toBe(0);
  });

  test("a wind-up with the hands low is not a duck", () => {
    const windUp = { leftThigh: 45, rightThigh: 45, leftShin: -30, rightShin: -30, torso: 20, arms: -25 };
    expect(tally(watch(jump(0.2, windUp), hold(1000)))).toEqual({ ...NOTHING, jumps: 1 });
  });

  test.each([
    ["deep", { ...SQUATTING, arms: 0 }],
    ["shallow", { leftThigh: 50, rightThigh: 50, leftShin: -30, rightShin: -30, torso: 20 }],
  ])("a %s squat with the hands low is still a duck", (_, shape) => {
    expect(tally(watch(strike(shape, 600), hold(500)))).toEqual({ ...NOTHING, ducks: 1 });
  });

  test("a slow squat under arms held out ducks on the way down, and standing so never does", () => {
    const braced = { arms: 70 };
    expect(tally(watch(move(500, {}, braced), hold(30_000, braced)))).toEqual(NOTHING);
    const readings = watch(move(500, {}, braced), hold(500, braced), move(1600, braced, SQUATTING));
    expect(tally(readings).ducks).toBe(1);
    // Seen from above, bending legs shorten less.
    expect(readings.find(({ duck }) => duck).atMs).toBeLessThan(1000 + (setUp.tiltDegrees < 0 ? 1400 : 1100));
  });

  test("a lean changes lane where there is no room to step", () => {
    const readings = watch(strike({ lean: 24 }, 600), hold(500), strike({ lean: -24 }, 600), hold(500));
    expect(tally(readings)).toEqual({ ...NOTHING, lanes: [0, -1, 0, 1, 0] });
  });

  test("rising onto tiptoe is not a jump", () => {
    expect(tally(watch(move(200, {}, { air: 0.04 }), hold(500, { air: 0.04 })))).toEqual(NOTHING);
  });

  test.each([250, 450, 1500])("a squat that takes %i ms to go down ducks once, on the way down", (descentMs) => {
    const readings = watch(squat(100, descentMs), hold(1000));
    expect(tally(readings)).toEqual({ ...NOTHING, ducks: 1 });
    expect(readings.find(({ duck }) => duck).atMs).toBeLessThan(descentMs + 50);
    expect(most(readings)).toBe(0);
  });

  test("a player who cannot get down to the floor flies by holding a squat", () => {
    expect(watch(squat(), hold(500)).some(({ heldSquat }) => heldSquat)).toBe(false);
    const readings = watch(squat(8000), hold(500));
    expect(between(readings, 1900, 8400).every(({ heldSquat, plank }) => heldSquat && !plank)).toBe(true);
    expect(readings.at(-1).heldSquat).toBe(false);
    expect(tally(readings)).toEqual({ ...NOTHING, ducks: 1 });
  });

  test("a bow is neither a duck nor a plank", () => {
    for (const turn of [0, 90]) {
      const bow = inTurn(move(600, {}, BOWING), hold(1500, BOWING), move(600, BOWING, {}));
      const readings = watch(along(move(400, {}, { turn }), bow));
      expect(tally(readings)).toEqual(NOTHING);
      expect(readings.some(({ plank, heldSquat }) => plank || heldSquat)).toBe(false);
    }
  });

  test.each([0, -0.3, 0.3])("getting down to a plank, and up again %f statures aside, changes no lane", (upAt) => {
    const readings = watch(plank(4000, upAt), hold(1500, { left: upAt }), move(900, { left: upAt }, {}), hold(500));
    expect(between(readings, 2200, 5800).every(({ plank, heldSquat }) => plank && !heldSquat)).toBe(true);
    expect(between(readings, 7500).some(({ plank, heldSquat }) => plank || heldSquat)).toBe(false);
    expect(tally(readings)).toMatchObject({ jumps: 0, lanes: [0] });
    expect(tally(between(readings, 2200)).ducks).toBe(0);
  });

  test("a player who springs up from a plank can run at once", () => {
    const down = plank(2000);
    const readings = watch({ ...down, ms: down.ms - 600 }, along(move(500, { turn: 90 }, {}), run(3000)));
    expect(least(between(readings, down.ms + 800))).toBeGreaterThan(0.7);
    expect(tally(readings)).toMatchObject({ jumps: 0, lanes: [0] });
  });

  test("lying down is not planking", () => {
    const lying = { ...LYING, turn: 90, left: -0.45 };
    const readings = watch(move(2000, {}, lying), hold(2000, lying));
    expect(between(readings, 3000).some(({ plank, heldSquat }) => plank || heldSquat)).toBe(false);
  });

  test("stepping aside in mid-run changes lane, and the player's left is lane -1", () => {
    const stops = [0, 0.3, 0, -0.3, 0];
    const steps = stops
      .slice(1)
      .map((left, index) => inTurn(move(500, { left: stops[index] }, { left }), hold(700, { left })));
    const readings = watch(run(1000), along(inTurn(...steps), run(5000)));
    expect(tally(readings)).toEqual({ ...NOTHING, lanes: [0, -1, 0, 1, 0] });
    expect(least(between(readings, 1500))).toBeGreaterThan(0.7);
  });

  test("swaying on the line between two lanes changes lane once", () => {
    const [inside, outside] = [{ left: 0.19 }, { left: 0.26 }];
    const sway = inTurn(move(500, outside, inside), move(500, inside, outside));
    expect(tally(watch(move(600, {}, outside), ...Array(8).fill(sway))).lanes).toEqual([0, -1]);
  });

  test.each([0.6, -0.25])("moving %f statures further off is no move, and moves still work there", (back) => {
    const room = Room.calibrated(setUp);
    const walk = along(move(1200, {}, { back }), run(1200, { thighDegrees: 20, stepsPerSecond: 2, bounce: 0 }));
    expect(tally(room.watch(inTurn(walk, hold(1500, { back }))))).toEqual(NOTHING);
    const moves = along(hold(0, { back }), inTurn(squat(), hold(500), jump()));
    expect(tally(room.watch(moves))).toEqual({ jumps: 1, ducks: 1, lanes: [0] });
  });

  test("hands up fires once per raise, and not for a quick cheer", () => {
    const raise = (ms) => inTurn(move(300, {}, HANDS_UP), hold(ms, HANDS_UP), move(300, HANDS_UP, {}), hold(400));
    const fired = (readings) => readings.filter(({ handsUp }) => handsUp).length;
    expect(fired(watch(raise(300), raise(300)))).toBe(0);
    expect(fired(watch(raise(3000), raise(1200)))).toBe(2);
  });
});

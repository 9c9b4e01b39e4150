import { describe, expect, test } from "vitest";
import { PoseClassifier } from "./pose-classifier.ts";
import {
  along,
  HANDS_ON_FLOOR,
  HANDS_UP,
  hold,
  inTurn,
  jump,
  move,
  PLANKING,
  run,
  SQUATTING,
  squat,
  vanish,
} from "./simulation/motions.ts";
import { NOTHING, Room, SET_UPS, tally } from "./simulation/room.ts";

const WALK = { thighDegrees: 25, stepsPerSecond: 2, bounce: 0.01 };
const walkPast = (back) =>
  along(move(3000, { left: -1.1, back, turn: 90 }, { left: 1.1, back, turn: 90 }), run(3000, WALK));

describe("calibration", () => {
  test.each(SET_UPS)("takes a second and a half of standing still for %s", (_, setUp) => {
    const readings = new Room(setUp).watch(hold(2500));
    const { atMs } = readings.find(({ status }) => status === "tracking");
    expect(atMs).toBeGreaterThanOrEqual(1500);
    expect(atMs).toBeLessThan(2000);
    expect(readings.find((reading) => reading.atMs > 900)).toMatchObject({
      status: "calibrating",
      hint: "stand_still",
    });
    expect(readings.at(-1)).toMatchObject({ calibrationProgress: 1, hint: null });
  });

  test.each([
    ["runs", run(4000)],
    ["sits", hold(8000, SQUATTING)],
    ["wanders", inTurn(move(4000, { left: -0.6 }, { left: 0.6 }), move(4000, { left: 0.6 }, { left: -0.6 }))],
  ])("waits while the player %s", (_, motion) => {
    expect(new Room().watch(motion).at(-1).status).toBe("calibrating");
  });

  test.each(SET_UPS)("settles for five seconds on one spot when %s never keeps still", (_, setUp) => {
    const room = new Room(setUp);
    expect(room.watch(run(7000)).find(({ atMs }) => atMs > 6500).intensity).toBeGreaterThan(0.75);
    const moves = inTurn(hold(500), squat(), hold(500), jump(), hold(500));
    expect(tally(room.watch(moves))).toEqual({ jumps: 1, ducks: 1, lanes: [0] });
  });

  test("picks the player in full view over a nearer spectator whose legs are cut off", () => {
    const room = new Room();
    const spectator = hold(3000, { left: 0.35, back: -0.9 });
    expect(room.watch(spectator).at(-1).hint).toBe("step_back");
    expect(room.watch(spectator, hold(3000)).at(-1).status).toBe("tracking");
    expect(tally(room.watch(spectator, jump())).jumps).toBe(1);
  });

  test("can be redone at any time, and makes the new spot the middle lane", () => {
    const room = Room.calibrated();
    const aside = { left: 0.35 };
    expect(room.watch(inTurn(move(600, {}, aside), hold(300, aside))).at(-1).lane).toBe(-1);
    room.classifier.recalibrate();
    expect(room.watch(hold(2500, aside)).at(-1)).toMatchObject({ status: "tracking", lane: 0 });
    expect(room.watch(inTurn(move(600, aside, {}), hold(300))).at(-1).lane).toBe(1);
  });

  test("starts again when the phone is turned", () => {
    const room = Room.calibrated();
    room.setUp.aspect = 3 / 4;
    const readings = room.watch(hold(2500));
    expect([readings[0].status, readings.at(-1).status]).toEqual(["calibrating", "tracking"]);
    expect(tally(readings)).toEqual(NOTHING);
  });

  test("refuses a frame with nobody standing in it", () => {
    expect(() => new PoseClassifier().calibrateOn(Array(13).fill([0, 0, 0]), 1)).toThrow("nobody standing");
  });
});

describe("guidance", () => {
  test.each([
    ["no_person", {}, vanish(2500)],
    ["step_back", { distanceM: 1.5 }, hold(2500)],
    ["step_closer", { distanceM: 8 }, hold(2500)],
    ["feet_hidden", { tiltDegrees: 16 }, hold(2500)],
    ["move_to_middle", {}, hold(2500, { left: 0.95 })],
  ])("says %s, and does not calibrate meanwhile", (hint, setUp, motion) => {
    expect(new Room(setUp).watch(motion).at(-1)).toMatchObject({ hint, status: "calibrating" });
  });

  test("asks a player who planks head-on to turn sideways", () => {
    const flat = { ...PLANKING, back: 0.5 };
    const down = inTurn(move(700, {}, HANDS_ON_FLOOR), move(600, HANDS_ON_FLOOR, flat), hold(1500, flat));
    expect(Room.calibrated().watch(down).at(-1)).toMatchObject({ hint: "turn_sideways", lane: 0 });
  });

  test("speaks up when the player's feet leave the picture in mid-game", () => {
    const near = { back: -0.6 };
    const readings = Room.calibrated({ tiltDegrees: 9 }).watch(inTurn(move(1500, {}, near), hold(1000, near)));
    expect(readings.at(-1)).toMatchObject({ status: "tracking", hint: "step_back" });
  });

  test.each(SET_UPS)("is silent through good play for %s", (_, setUp) => {
    const play = inTurn(run(3000), jump(), squat(2000), move(500, {}, { left: 0.3 }), hold(1000, { left: 0.3 }));
    expect(
      Room.calibrated(setUp)
        .watch(play)
        .filter(({ hint }) => hint),
    ).toEqual([]);
  });
});

describe("losing sight of the player", () => {
  test("a short dropout does not break their run", () => {
    const readings = Room.calibrated().watch(inTurn(run(2000), vanish(200), run(2000)));
    expect(readings.filter(({ atMs }) => atMs > 1000).every(({ intensity }) => intensity > 0)).toBe(true);
  });

  test("a long one stops it, and they may come back nearer without setting anything off", () => {
    const room = Room.calibrated({ lensHeightM: 0.1, tiltDegrees: 15 });
    const gone = room.watch(inTurn(run(2000), vanish(1500)));
    expect(gone.at(-1)).toMatchObject({ status: "lost", intensity: 0, hint: "no_person" });
    const back = room.watch(hold(2000, { back: -0.4 }));
    expect(back.at(-1).status).toBe("tracking");
    expect(tally(back)).toEqual(NOTHING);
  });

  test.each([-4, 4])("a knock that tips the phone by %i degrees is no jump or duck", (degrees) => {
    const room = Room.calibrated();
    room.setUp.tiltDegrees = degrees;
    expect(tally(room.watch(hold(2000)))).toEqual(NOTHING);
    expect(tally(room.watch(inTurn(jump(), hold(500), squat())))).toEqual({ jumps: 1, ducks: 1, lanes: [0] });
  });

  test.each([
    ["folds it", { leftThigh: 55, rightThigh: 55, leftShin: -35, rightShin: -35 }],
    ["lifts it", { air: 0.15 }],
    ["shifts it", { left: 0.25 }],
    ["lifts a knee", { leftThigh: 80 }],
  ])("a slip of the model that %s for one frame is no move", (_, slip) => {
    const slips = inTurn(...Array(20).fill(inTurn(hold(600), hold(25, slip))));
    const readings = Room.calibrated().watch(slips);
    expect(tally(readings)).toEqual(NOTHING);
    expect(readings.some(({ intensity }) => intensity > 0)).toBe(false);
  });

  test("broken skeletons and frames out of order are skipped", () => {
    const room = Room.calibrated();
    const broken = [[], Array(13).fill([Number.NaN, 0.5, 1]), Array(13).fill([0.5, 0.5, 1])];
    const read = (timeMs) => room.classifier.read({ timeMs, aspect: 4 / 3, people: broken });
    expect(read(2499.99)).toMatchObject({ status: "tracking", playerIndex: null });
    expect([read(0), read(Number.NaN)].map(({ status }) => status)).toEqual(["tracking", "tracking"]);
    expect(tally(room.watch(jump())).jumps).toBe(1);
  });
});

describe("a phone that is slow to read each picture", () => {
  test.each([2, 1, 0.5])("at %f a second never loses a player who is in all of them, and takes their Ready", (fps) => {
    const room = new Room({ fps, dropouts: 0 });
    const readings = [...room.watch(hold(14_000)), ...room.watch(hold(10_000, HANDS_UP))];
    expect(readings.map(({ hint }) => hint)).not.toContain("no_person");
    expect(readings.filter(({ handsUp }) => handsUp)).toHaveLength(1);
    expect(tally(readings)).toEqual(NOTHING);
  });

  test("still notices that they have gone", () => {
    const room = Room.calibrated({ dropouts: 0 });
    room.setUp.fps = 1;
    expect(room.watch(vanish(3000)).at(-1)).toMatchObject({ status: "lost", hint: "no_person" });
  });

  test.each([
    ["goes on through a stall of 1 s", 1000, true],
    ["is broken by a page hidden for 10 s", 10_000, false],
  ])("a hold %s", (_, gapMs, isHeld) => {
    const room = Room.calibrated({ dropouts: 0 });
    room.watch(inTurn(move(300, {}, HANDS_UP), hold(500, HANDS_UP)));
    room.stall(gapMs);
    expect(room.watch(hold(100, HANDS_UP)).some(({ handsUp }) => handsUp)).toBe(isHeld);
  });
});

describe.each(SET_UPS)("with other people about, for %s", (_, setUp) => {
  test.each([0.5, -0.4])("someone walking past %f statures behind does not take over", (back) => {
    const readings = Room.calibrated(setUp).watch(hold(3000), walkPast(back));
    expect(tally(readings)).toEqual(NOTHING);
    expect(readings.every(({ playerIndex, intensity }) => playerIndex !== 1 && intensity === 0)).toBe(true);
  });

  test("nor do they when the model follows them instead of the player", () => {
    const room = Room.calibrated(setUp);
    const passing = walkPast((-0.2 * room.setUp.distanceM) / room.setUp.statureM);
    const stolen = { ms: 1600, at: (timeMs) => passing.at(1400 + timeMs) };
    const readings = room.watch(inTurn(hold(500), stolen, hold(1500)));
    expect(tally(readings)).toEqual(NOTHING);
    expect(readings.at(-1).status).toBe("tracking");
  });

  test("someone showing off beside the player moves nothing, even once the player has left", () => {
    const antics = along(hold(0, { left: 0.6 }), inTurn(jump(), squat(), run(2000), hold(3000, HANDS_UP)));
    const readings = Room.calibrated(setUp).watch(inTurn(hold(3000), vanish(4000)), antics);
    expect(tally(readings)).toEqual(NOTHING);
    expect(readings.some(({ handsUp, intensity }) => handsUp || intensity > 0)).toBe(false);
  });
});

import { ARM_POSES } from "@romp/shared/input/moves";
import { describe, expect, test } from "vitest";
import { HANDS_UP, hold, inTurn, jump, move, run, SQUATTING, squat, strike } from "../simulation/motions.ts";
import { NOTHING, Room, SET_UPS, SHARED_WEBCAM, tally } from "../simulation/room.ts";

const DEGREES = { down: 8, side: 85, up: 160 };
const between = (readings, fromMs, toMs = Infinity) => readings.filter(({ atMs }) => atMs >= fromMs && atMs < toMs);
const motions = (readings) => readings.map(({ motion }) => motion).sort((a, b) => a - b);
const choices = (readings) => readings.flatMap(({ choice }) => choice ?? []);
const [HIGH, LOW] = [{ rightArmOut: 170 }, { rightArmOut: 120 }];
const wave = inTurn(move(300, {}, LOW), ...Array(5).fill(inTurn(move(300, LOW, HIGH), move(300, HIGH, LOW))));

describe.each([...SET_UPS, ...SHARED_WEBCAM])("for %s", (_, setUp) => {
  const watch = (...steps) => Room.calibrated(setUp).watch(inTurn(...steps));

  test.each([
    ["standing", {}],
    ["in a squat", { ...SQUATTING, arms: 0 }],
  ])("all nine poses of the arms are read %s", (name, base) => {
    const room = Room.calibrated(setUp);
    room.classifier.moves = ["arms", "plank"];
    room.watch(move(500, {}, base));
    for (const left of ARM_POSES) {
      for (const right of ARM_POSES) {
        const readings = room.watch(strike({ leftArmOut: DEGREES[left], rightArmOut: DEGREES[right] }, 900, base));
        for (const reading of between(readings, 650, 1200)) {
          expect(reading).toMatchObject({ arms: { left, right }, heldSquat: name === "in a squat" });
        }
      }
    }
  });

  test("arms held forward for balance are down, and steer nowhere sideways", () => {
    for (const { arms, aim } of watch(squat(1000))) {
      expect(arms).toEqual({ left: "down", right: "down" });
      expect(Math.abs(aim.x)).toBeLessThan(0.2);
    }
  });

  test("an arm held on the line between two poses changes once", () => {
    const poses = watch(move(600, {}, { leftArmOut: 54 }), hold(8000, { leftArmOut: 54 })).map(({ arms }) => arms.left);
    expect(poses.filter((pose, index) => index > 0 && pose !== poses[index - 1]).length).toBeLessThanOrEqual(1);
  });

  test("pointing and holding makes each choice once, from left to right", () => {
    const fan = [{ leftArmOut: 90 }, { leftArmOut: 165 }, { rightArmOut: 165 }, { rightArmOut: 90 }];
    const readings = watch(...fan.flatMap((shape) => [strike(shape, 2500), hold(300)]));
    expect(choices(readings)).toEqual([0, 1, 2, 3]);
    expect(readings.find(({ choice }) => choice === 0).atMs).toBeLessThan(1200);
    expect(readings.some(({ handsUp }) => handsUp)).toBe(false);
    expect(tally(readings)).toEqual(NOTHING);
  });

  test("a wave, a glance of the arm, and hands up lowered one at a time choose nothing", () => {
    const both = { leftArmOut: 165, rightArmOut: 165 };
    const lowered = inTurn(move(400, {}, both), hold(1200, both), move(300, both, HIGH), hold(1500, HIGH));
    for (const motion of [wave, strike({ leftArmOut: 90 }, 200), lowered]) expect(choices(watch(motion))).toEqual([]);
  });

  test("trying both arms up in a game of arms is not Ready, but keeping them there is", () => {
    const room = Room.calibrated(setUp);
    room.classifier.moves = ["arms"];
    expect(room.watch(inTurn(strike(HANDS_UP, 1300), hold(500))).some(({ handsUp }) => handsUp)).toBe(false);
    expect(room.watch(strike(HANDS_UP, 2400)).some(({ handsUp }) => handsUp)).toBe(true);
  });

  test.each([
    ["a lean to the left", { lean: 20 }, -1, 0],
    ["a lean to the right", { lean: -20 }, 1, 0],
    ["the left arm out", { leftArmOut: 90 }, -1, 0],
    ["the right arm out", { rightArmOut: 90 }, 1, 0],
    ["an arm up", { rightArmOut: 178 }, 0, -1],
    ["an arm up and out", { rightArmOut: 135 }, 1, -1],
    ["a hand at the ribs", { arms: -30, leftForearm: 125 }, 0, 1],
    ["bent knees", SQUATTING, 0, 1],
  ])("%s aims that way, and then nowhere", (_, shape, x, y) => {
    const readings = watch(strike(shape, 1000), hold(700));
    const { aim } = between(readings, 1000)[0];
    expect(Math.abs(aim.x - x)).toBeLessThan(0.35);
    expect(Math.abs(aim.y - y)).toBeLessThan(0.5);
    expect(readings.at(-1).aim).toEqual({ x: 0, y: 0 });
  });

  test("running with bent arms aims nowhere", () => {
    const running = run(5000);
    const pumping = { ms: 5000, at: (ms) => ({ ...running.at(ms), leftForearm: 90, rightForearm: 90 }) };
    for (const { aim } of watch(pumping)) expect(Math.hypot(aim.x, aim.y)).toBeLessThan(0.2);
  });

  test("a statue reads as still for a minute, whatever the model's jitter", () => {
    const still = motions(watch(hold(60_000)));
    expect(still.at(-1)).toBeLessThan(0.25);
    expect(still[Math.floor(still.length * 0.95)]).toBeLessThan(0.1);
  });

  test.each([
    ["running", run(3000)],
    ["jumping", inTurn(jump(), jump(), jump())],
    ["waving", wave],
    ["creeping", { ms: 3000, at: (ms) => hold(0, { left: ms / 5000 }).at(0) }],
  ])("%s is motion, which is gone soon after it stops", (_, motion) => {
    const readings = watch(motion, { ms: 1500, at: () => motion.at(motion.ms) });
    const moving = motions(between(readings, 400, motion.ms));
    expect(moving[moving.length >> 1]).toBeGreaterThan(0.4);
    expect(motions(between(readings, motion.ms + 300)).at(-1)).toBeLessThan(0.25);
  });
});

test("a slip of the model for one picture is no motion", () => {
  const slips = inTurn(...Array(20).fill(inTurn(hold(600), hold(25, { leftArmOut: 90, rightThigh: 60 }))));
  expect(motions(Room.calibrated().watch(slips)).at(-1)).toBeLessThan(0.25);
});

import { NOTICEABLE_MOTION } from "@romp/shared/input/moves";
import { between, pick, seeded } from "@romp/shared/random";
import { describe, expect, test } from "vitest";
import { MotionClassifier } from "./motion-classifier.ts";
import { fly, jump, lift, push, record, run, shake, squat, stand, tap, walk } from "./simulation.ts";

const SEEDS = 20;

function read(samples, classifier = new MotionClassifier()) {
  const readings = samples.map((sample) => ({ ...classifier.read(sample), timeMs: sample.timeMs }));
  const timesOf = (move) => readings.filter((reading) => reading[move]).map(({ timeMs }) => timeMs);
  return {
    jumps: timesOf("jump"),
    ducks: timesOf("duck"),
    runs: timesOf("intensity"),
    top: Math.max(...readings.map(({ intensity }) => intensity)),
    at: (ms) => readings.findLast(({ timeMs }) => timeMs <= ms),
  };
}

/** After a second's standing, on phones of either sign held any way up. */
function trials(perSecond, movesOf) {
  return Array.from({ length: SEEDS }, (_, seed) => {
    const random = seeded(seed);
    const any = (low, high) => between(random, low, high);
    const hold = { pitch: any(-180, 180), roll: any(-90, 90) };
    const phone = { perSecond, sign: pick(random, [1, -1]), holdAt: () => hold };
    return read(record([stand(1000), ...movesOf(any), stand(1500)], phone, random));
  });
}

const NOTHING = { jumps: [], ducks: [], runs: [] };

describe.each([10, 30, 60, 100])("at %i samples a second", (perSecond) => {
  /** A slow sensor tells of everything up to two samples later. */
  const slackMs = 2000 / perSecond;

  test("running starts by the fourth step, and stops soon after the last", () => {
    for (const { runs, ducks, at } of trials(perSecond, () => [run(14, 360, 70)])) {
      expect(runs[0] - 1000).toBeLessThan(1100 + 2 * slackMs);
      expect(runs.at(-1) - 6040).toBeLessThan(400 + slackMs);
      expect(at(5000).motion).toBeGreaterThan(0.5);
      expect(at(7000).motion).toBeLessThan(NOTICEABLE_MOTION);
      expect(ducks).toEqual([]);
    }
  });

  test("a jump fires once, early in its flight, and neither its wind-up nor its landing ducks", () => {
    for (const { jumps, ducks, runs } of trials(perSecond, (any) => jump(any(330, 500)))) {
      expect({ count: jumps.length, ducks, runs }).toEqual({ count: 1, ducks: [], runs: [] });
      expect(jumps[0] - 1600).toBeLessThan(170 + slackMs);
    }
  });

  test("a squat ducks once, as it turns", () => {
    for (const { jumps, ducks, runs } of trials(perSecond, (any) => squat(600, any(0.25, 0.45)))) {
      expect({ count: ducks.length, jumps, runs }).toEqual({ count: 1, jumps: [], runs: [] });
      expect(ducks[0] - 1600).toBeLessThan(200 + slackMs);
    }
  });

  test("walking triggers nothing, but is not still", () => {
    for (const trial of trials(perSecond, (any) => [walk(12, any(480, 700), any(0.2, 0.35))])) {
      expect(trial).toMatchObject(NOTHING);
      expect(trial.at(4000).motion).toBeGreaterThan(NOTICEABLE_MOTION);
    }
  });

  test("no shaking is faster than a good run", () => {
    const best = Math.min(...trials(perSecond, () => [run(20, 320, 120)]).map(({ top }) => top));
    const shaken = trials(perSecond, (any) => [shake(5000, any(100, 400), any(0, 4), any(0, 4))]);
    expect(best).toBeGreaterThan(0.9);
    for (const { top } of shaken) expect(top).toBeLessThanOrEqual(best + (perSecond < 30 ? 0.1 : 0.001));
  });
});

// Any slower, and one sample can make a jolt look like a push.
describe.each([30, 60, 100])("at %i samples a second", (perSecond) => {
  test("tapping the screen triggers nothing", () => {
    const taps = (any) => Array.from({ length: 25 }, () => [tap(any(0.1, 0.6)), stand(any(80, 400))]).flat();
    for (const trial of trials(perSecond, taps)) expect(trial).toMatchObject(NOTHING);
  });

  test("putting the phone down, picking it up and dropping it trigger nothing", () => {
    const putDown = (any) => [...lift(any(700, 1400), -any(0.2, 0.7)), tap(any(0, 1)), stand(1500)];
    const handle = (any) => [...putDown(any), ...lift(any(700, 1200), 0.5), stand(1000), fly(200), push(120, 1.96)];
    for (const trial of trials(perSecond, handle)) expect(trial).toMatchObject(NOTHING);
  });
});

test("a harder, quicker run is faster, and neither is a jump", () => {
  const [jog, sprint] = [run(12, 420, 20), run(12, 320, 120)].map((stretch) => trials(60, () => [stretch]));
  for (const { top } of jog) expect(top).toSatisfy((pace) => pace > 0.4 && pace < 0.8);
  for (const { top } of sprint) expect(top).toBeGreaterThan(0.95);
  expect(jog.flatMap(({ jumps }) => jumps)).toEqual([]);
  expect(sprint.flatMap(({ jumps }) => jumps)).toEqual([]);
});

test("a flick of the wrist, seven times a second or more, is no running at all", () => {
  for (const { runs } of trials(60, (any) => [shake(4000, any(100, 150), any(1, 4), any(1, 4))])) {
    expect(runs).toEqual([]);
  }
});

test("shaking to and fro at a runner's pace is slower than a jog", () => {
  const shakes = (any) => [shake(4000, any(250, 450), 0, any(2, 4))];
  for (const { top } of trials(60, shakes)) expect(top).toBeLessThanOrEqual(0.4);
});

test("a runner jumps without losing their pace, and can stop to squat", () => {
  const steps = run(8, 350, 80);
  const moves = () => [steps, push(250, 2), fly(330), push(200, 2), steps, push(200, 0.4), ...squat(500, 0.35)];
  for (const { jumps, ducks, at } of trials(60, moves)) {
    expect([jumps.length, ducks.length]).toEqual([1, 1]);
    for (const ms of [4200, 4500, 5000, 5500]) expect(at(ms).intensity).toBeGreaterThan(0);
  }
});

describe.each([1, -1])("with the sign %i", (sign) => {
  function tilt(from, to, stretches = [stand(2000)], turn = (sample) => sample, classifier = undefined) {
    const phone = { perSecond: 60, sign, holdAt: (ms) => (ms < stretches[0].ms / 2 ? from : to) };
    return read(record(stretches, phone, seeded(1)).map(turn), classifier).at(1990);
  }

  test.each([0, 45, 90])("tilt is from how the phone was first held, %i° from flat", (pitch) => {
    const start = { pitch, roll: 10 };
    expect(tilt(start, start)).toMatchObject({ aim: { x: 0, y: 0 }, lane: 0 });
    expect(tilt(start, { pitch, roll: 40 })).toMatchObject({ aim: { x: 1, y: 0 }, lane: 1 });
    expect(tilt(start, { pitch, roll: -20 })).toMatchObject({ aim: { x: -1, y: 0 }, lane: -1 });
    expect(tilt(start, { pitch: pitch - 30, roll: 10 })).toMatchObject({ aim: { x: 0, y: -1 }, lane: 0 });
  });

  test("a phone that has been laid on the table steers nowhere", () => {
    const phone = {
      perSecond: 60,
      sign,
      holdAt: (ms) => (ms < 1000 ? { pitch: 45, roll: 20 } : { pitch: 0, roll: 0 }),
    };
    expect(read(record([stand(3000)], phone, seeded(1))).at(3000)).toMatchObject({ aim: { x: 0, y: 0 }, lane: 0 });
  });

  test("on its side, right is still the picture's right", () => {
    const classifier = new MotionClassifier();
    classifier.recentre(90);
    const onItsSide = (sample) => ({ ...sample, x: sample.y, y: -sample.x });
    const reading = tilt({ pitch: 50, roll: 0 }, { pitch: 50, roll: 30 }, undefined, onItsSide, classifier);
    expect(reading).toMatchObject({ aim: { x: 1, y: 0 }, lane: 1 });
  });

  test("a runner's tilt is ignored", () => {
    const phone = { perSecond: 60, sign, holdAt: (ms) => ({ pitch: 45, roll: ms < 3000 ? 0 : 40 }) };
    const { at } = read(record([stand(1000), run(12, 350, 80)], phone, seeded(1)));
    expect(at(5000)).toMatchObject({ aim: { x: 0, y: 0 }, lane: 0 });
  });
});

test("a gap, a repeated time or a reading that is no number leaves nothing stuck", () => {
  const phone = { perSecond: 60, sign: 1, holdAt: () => ({ pitch: 45, roll: 0 }) };
  const running = record([run(8, 350, 80)], phone, seeded(1));
  const odd = [running.at(-1), { ...running.at(-1), x: Number.NaN }];
  const later = record([stand(500), ...jump(400)], phone, seeded(2)).map((s) => ({ ...s, timeMs: s.timeMs + 1e9 }));
  const { at, jumps } = read([...running, ...odd, ...later]);
  expect(at(3000).intensity).toBeGreaterThan(0);
  expect(at(1e9).intensity).toBe(0);
  expect(jumps).toHaveLength(1);
});

import { between, chance, seeded } from "@romp/shared/random";
import { describe, expect, test } from "vitest";
import {
  along,
  HANDS_UP,
  hold,
  inTurn,
  jump,
  move,
  plank,
  run,
  SITTING,
  squat,
  strike,
  vanish,
} from "../../classifier/simulation/motions.ts";
import { GREEN, RED, WHITE, YELLOW } from "../../classifier/simulation/outfits.ts";
import { NOTHING, Room, tally } from "../../classifier/simulation/room.ts";
import { People, vacate } from "./people.ts";
import { PlayerReader } from "./player-reader.ts";

const ASPECT = 16 / 9;
const RACE = ["run", "lane", "jump", "duck", "plank"];

const at = (left, motion, back = 0) => along(hold(1, { left, back }), motion);
const walk = (ms, from, to, back = 0) => move(ms, { left: from, back }, { left: to, back });
const raiseHands = (left, shape = {}) =>
  at(left, inTurn(hold(700, shape), strike({ ...shape, ...HANDS_UP }, 4200, shape), hold(1200, shape)), shape.back);

/** A webcam at 8 pictures a second, whose model loses anyone who is behind someone else. */
function livingRoom(seed, gapMs = 125) {
  const random = seeded(seed);
  const people = new People();
  const readers = new Map();
  let timeMs = 0;
  const person = (look, statureM = 1.75) => ({
    look,
    camera: new Room({ statureM, aspect: ASPECT, distanceM: 3.4, seed }),
    readings: [],
  });
  const nameOf = new WeakMap();

  function picture(cast, atMs) {
    const figures = cast.flatMap(([who, motion]) => {
      const figure = motion.at(Math.min(atMs, motion.ms));
      return figure ? { who, back: figure.back, skeleton: who.camera.film(figure) } : [];
    });
    const isHidden = (one) =>
      figures.some((other) => other.back < one.back && Math.abs(other.skeleton[7][0] - one.skeleton[7][0]) < 0.04);
    const seen = figures.filter(
      (one) => !isHidden(one) && Math.abs(one.skeleton[0][0] - 0.5) < 0.5 && !chance(random, 0.03),
    );
    return seen
      .sort(() => between(random, -1, 1))
      .map(({ who, skeleton }) => {
        const light = between(random, 0.85, 1.1);
        const found = {
          skeleton,
          look: who.look.map((colour) => colour.map((value) => value * light + between(random, -6, 6))),
        };
        nameOf.set(found, who);
        return found;
      });
  }

  /** Fails if a player is ever read from anyone but the person who took that seat. */
  function watch(...cast) {
    const ms = Math.max(...cast.map(([, motion]) => motion.ms));
    for (const [who] of cast) who.readings = [];
    for (let atMs = 0; atMs < ms; atMs += gapMs * between(random, 0.85, 1.15)) {
      people.see({ timeMs: timeMs + atMs, aspect: ASPECT, found: picture(cast, atMs) });
      for (const player of people.players) {
        const who = player.track && nameOf.get(player.track.found);
        if (!readers.has(player))
          readers.set(player, { who: Object.assign(who, { player }), reader: new PlayerReader(player) });
        const seat = readers.get(player);
        expect(!who || who === seat.who, "a hero changed hands").toBe(true);
        seat.who.readings.push(seat.reader.read(timeMs + atMs, ASPECT, RACE));
      }
    }
    timeMs += ms;
  }
  /** It is someone else's turn in this person's seat. */
  function callTo({ player }, next) {
    vacate(player);
    readers.get(player).who = next;
  }
  return { people, person, watch, callTo };
}

const isFollowed = ({ readings }) => readings.slice(-3).some(({ status }) => status === "tracking");
const ran = ({ readings }) => readings.some(({ intensity }) => intensity > 0);

describe.each([1, 2, 3, 4, 5])("with seed %i", (seed) => {
  function pair(secondLook = GREEN) {
    const room = livingRoom(seed);
    const [ann, bob] = [room.person(RED), room.person(secondLook)];
    room.watch([ann, raiseHands(-0.5)], [bob, raiseHands(0.5)]);
    expect(room.people.players).toHaveLength(2);
    return { ...room, ann, bob };
  }
  const swapSides = (ann, bob) => [
    [ann, inTurn(walk(2500, -0.5, 0.5), at(0.5, hold(2500)))],
    [bob, walk(2500, 0.5, -0.5, 0.15)],
  ];

  test("a seat that is passed on goes to whoever raises their hands, and not back to the one who stays in view", () => {
    const { people, person, watch, callTo, ann, bob } = pair();
    const cat = person(WHITE, 1.2);
    const stay = (ms) => [
      [ann, at(-0.5, hold(ms))],
      [bob, at(0.5, hold(ms))],
    ];
    callTo(ann, cat);
    watch(...stay(3000));
    expect(ann.player.track).toBeNull();
    watch(...stay(6000), [cat, raiseHands(0)]);
    expect(people.players).toHaveLength(2);
    expect(ann.player).toMatchObject({ isVacant: false, track: expect.any(Object) });
  });

  test("four people, one a small child, each make their own move and no other, and a fifth gets no seat", () => {
    const { people, person, watch } = livingRoom(seed);
    const [runner, child, squatter, planker, late] = [
      person(RED),
      person(GREEN, 1.05),
      person(WHITE),
      person(YELLOW),
      person(GREEN),
    ];
    const spots = [
      [runner, -1.2],
      [child, -1],
      [squatter, 0],
      [planker, 0.9],
    ];
    watch(...spots.map(([who, left]) => [who, raiseHands(left)]));
    expect(
      spots.flatMap(([who]) => who.readings).some(({ handsUpProgress }) => handsUpProgress > 0),
      "joining is not Ready",
    ).toBe(false);
    const moves = [run(4000), inTurn(hold(500), jump(0.18), hold(500)), inTurn(squat(), hold(500)), plank(2000)];
    watch(...spots.map(([who, left], index) => [who, at(left, moves[index])]), [late, raiseHands(1.5)]);
    expect(people.players).toHaveLength(4);
    expect([runner, child, squatter].map(({ readings }) => tally(readings))).toEqual([
      NOTHING,
      { ...NOTHING, jumps: 1 },
      { ...NOTHING, ducks: 1 },
    ]);
    expect(spots.map(([who]) => ran(who))).toEqual([true, false, false, false]);
    expect(spots.map(([who]) => who.readings.some((reading) => reading.plank))).toEqual([false, false, false, true]);
  });

  test.each([125, 600])("hands raised a second time are Ready, with a picture every %i ms", (gapMs) => {
    const { person, watch } = livingRoom(seed, gapMs);
    const ann = person(RED);
    watch([ann, inTurn(raiseHands(0), hold(2000))]);
    watch([ann, raiseHands(0)]);
    expect(ann.readings.some(({ handsUp }) => handsUp)).toBe(true);
  });

  test("lanes are from each person's own spot, by a step or a lean", () => {
    const { ann, bob, watch } = pair();
    watch([ann, inTurn(walk(600, -0.5, -0.2), at(-0.2, hold(1500)))], [bob, at(0.5, strike({ lean: -25 }, 1000))]);
    expect([tally(ann.readings).lanes, tally(bob.readings).lanes]).toEqual([
      [0, -1],
      [0, 1, 0],
    ]);
  });

  test("two who change places keep their heroes, and their new spots become the middle lane", () => {
    const { ann, bob, watch } = pair();
    watch(...swapSides(ann, bob));
    expect([ann, bob].map(isFollowed)).toEqual([true, true]);
    expect([ann, bob].map(({ readings }) => readings.at(-1).lane)).toEqual([0, 0]);
  });

  test("two dressed alike who cross are asked, and one answer settles both", () => {
    const { ann, bob, people, watch } = pair(RED);
    watch(...swapSides(ann, bob));
    expect([ann, bob].map(isFollowed)).toEqual([false, false]);
    const answer = (who, left) => [who, who.player === people.asked ? raiseHands(left) : at(left, hold(1))];
    watch(answer(ann, 0.5), answer(bob, -0.5));
    expect([ann, bob].map(isFollowed)).toEqual([true, true]);
    expect(people.players).toHaveLength(2);
  });

  test("someone who hides behind another for a while comes out as themselves", () => {
    const { ann, bob, watch } = pair();
    const hide = inTurn(
      walk(1500, 0.5, -0.55, 0.2),
      at(-0.55, hold(4000), 0.2),
      walk(1500, -0.55, 0.5, 0.2),
      at(0.5, hold(2000)),
    );
    watch([ann, at(-0.5, run(9000))], [bob, hide]);
    expect([isFollowed(ann), isFollowed(bob), ran(ann), ran(bob)]).toEqual([true, true, true, false]);
  });

  test("a stranger in an absent player's place moves nothing, and the player is known again elsewhere", () => {
    const { ann, bob, person, watch } = pair();
    const stranger = person(YELLOW);
    watch([ann, vanish(5000)], [bob, at(0.5, hold(1))], [stranger, inTurn(vanish(300), at(-0.5, run(4500)))]);
    expect([isFollowed(ann), ran(ann)]).toEqual([false, false]);
    watch(
      [ann, inTurn(walk(1500, 2, 1.2), at(1.2, hold(2500)))],
      [bob, at(0.5, hold(1))],
      [stranger, at(-0.5, run(4000))],
    );
    expect([isFollowed(ann), ran(ann)]).toEqual([true, false]);
  });

  test.each([0.6, -0.5])("a passer-by at depth %f with their hands up takes no seat and moves nothing", (back) => {
    const { ann, bob, people, person, watch } = pair();
    const passing = along(walk(4000, -1.8, 1.8, back), hold(4000, HANDS_UP));
    watch([ann, at(-0.5, hold(5500))], [bob, at(0.5, hold(1))], [person(WHITE), inTurn(passing, vanish(1))]);
    expect(people.players).toHaveLength(2);
    expect([ann, bob].map((who) => [isFollowed(who), tally(who.readings)])).toEqual([
      [true, NOTHING],
      [true, NOTHING],
    ]);
  });

  test("someone cheering on the sofa takes no seat until sitting down is allowed, and is then read seated", () => {
    const { people, person, watch } = livingRoom(seed);
    const gran = person(WHITE);
    watch([gran, raiseHands(0, { ...SITTING, back: 0.4 })]);
    expect(people.players).toEqual([]);
    people.allowsSitting = true;
    watch([gran, raiseHands(0, { ...SITTING, back: 0.4 })]);
    expect(gran.readings.at(-1)).toMatchObject({ status: "tracking", seated: true });
  });

  test("a player whose clothes change with the light gets their hero back by raising their hands", () => {
    const { ann, bob, people, watch } = pair();
    ann.look = YELLOW;
    watch([ann, at(-0.5, hold(2000))], [bob, at(0.5, hold(1))]);
    expect(people.asked).toBe(ann.player);
    watch([ann, raiseHands(-0.5)], [bob, at(0.5, hold(1))]);
    expect([isFollowed(ann), people.players.length]).toEqual([true, 2]);
  });
});

test("a minute with no pictures, as in a hidden tab, is nobody's absence, but a minute out of view is", () => {
  const { people, person, watch } = livingRoom(1);
  const ann = person(RED);
  watch([ann, raiseHands(0)]);
  const backAtMs = ann.player.seenAtMs + 60_000;
  for (let atMs = 0; atMs <= 60_000; atMs += 500) people.see({ timeMs: backAtMs + atMs, aspect: ASPECT, found: [] });
  expect(ann.player).toMatchObject({ track: null, seenAtMs: backAtMs });
});

import { between, defineGame, event, pick, type Random, shuffled } from "../../kit/index.ts";
import { skate } from "./bot.ts";
import {
  type Charge,
  CRACK_MS,
  dot,
  type Fish,
  gap,
  LEAP_MS,
  lengthOf,
  POINTS,
  polar,
  radiusAt,
  resized,
  ringRadius,
  TWIST_MS,
  WALRUS,
  walrusAt,
} from "./floe.ts";
import { barge, bowl, collide, glide } from "./physics.ts";
import { comeBack, isOnIce, isSolid, leadersOf, newSkater, RECHARGE_MS, rivalsOf, type Skater } from "./skater.ts";
import { words } from "./words.ts";

const BARGE_MS = 450;
/** Whoever is barged cannot steer for this long, or they would simply brake. */
const DAZE_MS = 400;
/** A fall is the doing of whoever last knocked them within this long. */
const BLAME_MS = 2000;
const KNOCK_SPEED = 90;
/** A ring may hang this far over the edge, which gives a late player time to pull back. */
const OVERHANG = 18;
const FISH_STAY_MS = 6000;
const CHARGE_EVERY_MS = 4600;
/** At the gentler pace a player reaches this much further for a fish, and is never dazed. */
const GENTLE_REACH = 100;

/** The walrus goes for whoever is winning, at a slant, so that a step to either side gets out of its way. */
function planCharge(players: readonly Skater[], random: Random, timeMs: number): Charge {
  const target = pick(random, leadersOf(players));
  const heading = polar(pick(random, [0, Math.PI]) + pick(random, [-1, 1]) * between(random, 0.3, 0.6), 1);
  const across = { x: -heading.y, y: heading.x };
  const aside = dot(target, across);
  const middle = resized(across, Math.sign(aside) * Math.min(Math.abs(aside), 170));
  return { middle, heading, startsMs: Math.round(timeMs) + WALRUS.glareMs };
}

export default defineGame({
  id: "ice-floe",
  words,
  players: { min: 2, max: 8 },
  moves: ["aim", "jump"],
  effort: "lively",
  seconds: 58,
  setup({ random, count }) {
    const turn = between(random, 0, 2 * Math.PI);
    const spots = Array.from({ length: count }, (_, index) => polar(turn + (2 * Math.PI * index) / count, 290));
    return {
      count,
      spots: shuffled(random, spots),
      fish: [] as Fish[],
      nextFishMs: 600,
      charge: null as Charge | null,
    };
  },
  player: ({ game, seat }) => newSkater(game.spots[seat] ?? { x: 0, y: 0 }),
  columns: {
    x: 0.1,
    y: 0.1,
    points: 1,
    state: ["sliding", "swimming", "flying", "safe"],
    progress: 0.01,
    isBarging: Boolean,
    isCharged: Boolean,
    isDazed: Boolean,
  },
  events: {
    barged: event(),
    knocked: event<{ isHard: boolean }>(),
    fell: event(),
    dunked: event<{ points: number }>(),
    fished: event<{ points: number }>(),
    cracked: event(),
    broke: event(),
    bellowed: event(),
  },
  step(game, { players, timeMs, dtS, random, emit }) {
    const radius = ringRadius(game.count);
    const shrinksAt = (atMs: number): boolean => radiusAt(atMs) < radiusAt(atMs - 1000 * dtS);
    if (shrinksAt(timeMs + CRACK_MS)) emit({ type: "cracked" });
    if (shrinksAt(timeMs)) emit({ type: "broke" });
    if (timeMs >= game.nextFishMs) {
      const spot = polar(
        between(random, 0, 2 * Math.PI),
        between(random, 0.45, 0.88) * radiusAt(timeMs + FISH_STAY_MS),
      );
      game.fish.push({ x: Math.round(spot.x), y: Math.round(spot.y), landsMs: Math.round(timeMs) + LEAP_MS });
      game.nextFishMs += 11_000 / (2 + game.count);
    }
    const nextChargeMs = game.charge ? game.charge.startsMs - WALRUS.glareMs + CHARGE_EVERY_MS : TWIST_MS;
    if (timeMs >= nextChargeMs && players.length > 0) {
      game.charge = planCharge(players, random, timeMs);
      emit({ type: "bellowed" });
    }

    // Each of these passes is finished for everyone before the next begins, so that no seat acts on newer facts.
    for (const player of players) comeBack(player, timeMs);
    const onIce = players.filter(isOnIce);
    for (const player of onIce) {
      const { aim, jump } = player.input;
      player.hasStirred ||= jump || lengthOf(aim) > 0;
      if (jump && player.isCharged) {
        barge(player, aim, rivalsOf(player, players));
        player.bargedMs = timeMs;
        emit({ type: "barged", playerId: player.id });
      }
      player.isBarging = timeMs < player.bargedMs + BARGE_MS;
      player.isCharged = timeMs >= player.bargedMs + RECHARGE_MS;
      player.isDazed = timeMs < player.dazedUntilMs;
      // A barge gives up the safety of having just landed.
      if (player.isBarging) Object.assign(player, { fall: null, state: "sliding" });
    }
    for (const player of onIce) glide(player, player.isDazed ? { x: 0, y: 0 } : player.input.aim, dtS);
    const solid = players.filter(isSolid);
    for (const { victim, by, speed } of collide(solid, radius)) {
      if (speed >= KNOCK_SPEED && by.isBarging && !victim.isGentle) victim.dazedUntilMs = timeMs + DAZE_MS;
      if (speed < KNOCK_SPEED || (victim.knock?.atMs === timeMs && victim.knock.speed > speed)) continue;
      victim.knock = { byId: by.id, atMs: timeMs, speed };
      emit({ type: "knocked", playerId: victim.id, isHard: by.isBarging });
    }
    const { charge } = game;
    if (charge && timeMs > charge.startsMs) {
      const walrus = walrusAt(charge, timeMs);
      for (const player of solid) {
        const isNew = lengthOf(player.velocity) < WALRUS.speed / 2;
        if (bowl(player, radius, walrus, charge.heading) && isNew)
          emit({ type: "knocked", playerId: player.id, isHard: true });
      }
    }

    const leaders = leadersOf(players);
    const award = (player: Skater, type: "fished" | "dunked", worth: number): void => {
      const points = timeMs < TWIST_MS ? worth : 2 * worth;
      player.points += points;
      emit({ type, playerId: player.id, points });
    };
    game.fish = game.fish.filter((fish) => {
      const far = (one: Skater): number => gap(one, fish) - (one.isGentle ? GENTLE_REACH : 0);
      const near = onIce.filter((one) => timeMs >= fish.landsMs && one.hasStirred && far(one) < radius + 30);
      const closest = Math.min(...near.map(far));
      for (const player of near) if (far(player) === closest) award(player, "fished", POINTS.fish);
      return near.length === 0 && timeMs < fish.landsMs + FISH_STAY_MS - LEAP_MS;
    });
    for (const player of onIce.filter((one) => lengthOf(one) > radiusAt(timeMs) + OVERHANG)) {
      const { x, y, knock } = player;
      const by = players.find(({ id }) => id === knock?.byId && timeMs < knock.atMs + BLAME_MS);
      const isCrowned = leaders.length < players.length && leaders.includes(player);
      if (by?.hasStirred) award(by, "dunked", isCrowned ? POINTS.dunkedLeader : POINTS.dunk);
      Object.assign(player, { state: "swimming", progress: 0, isBarging: false, knock: null });
      Object.assign(player, { fall: { x, y, atMs: timeMs }, velocity: { x: 0, y: 0 } });
      emit({ type: "fell", playerId: player.id });
    }
  },
  view: ({ fish, charge }) => ({ fish, charge }),
  own: (player) => ({ isOnIce: isOnIce(player) }),
  score: ({ points }) => points,
  bot: ({ fish, charge }, { me, players, timeMs, skill, luck }) =>
    isOnIce(me) ? skate({ me, rivals: rivalsOf(me, players), fish, charge, timeMs }, { skill, luck }) : {},
});

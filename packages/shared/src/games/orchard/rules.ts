import { defineGame, event, shuffled } from "../../kit/index.ts";
import { forage } from "./bot.ts";
import {
  FIELD,
  type Fruit,
  fruitAt,
  heroSize,
  type Kind,
  planFruit,
  planWasps,
  SECONDS,
  spill,
  WASP,
  type Wasp,
  WORTH,
  waspX,
  windAt,
} from "./crop.ts";
import { isAble, isAirborne, isAnswering, moveAll, newPicker, type Picker, SHOVE, shoveAll } from "./picker.ts";
import { words } from "./words.ts";

const DOZE_MS = 7000;
/** A jump this long after a wasp arrives still clears it, which forgives a body and a late TV. */
const GRACE_MS = 300;
const STUNG_MS = 800;
const MOST_SPILT = 3;
/** In pixels. A body that leans cannot stand truer than this. */
const DEAD_HEAT = 30;

/** At the gentler pace a basket reaches further, and a sting spills less. */
const GENTLE = { reach: 60, mostSpilt: 1 };

const flying = (wasps: Wasp[], timeMs: number): Wasp[] =>
  wasps.filter(({ fliesMs }) => timeMs > fliesMs - WASP.hoverMs && timeMs < fliesMs + WASP.crossMs);

/** Whoever's basket it is dropping into. Of several it is the nearest, and a dead heat scores for each. */
function catchersOf(fruit: Fruit, players: readonly Picker[], size: number, timeMs: number): Picker[] {
  if (timeMs < (fruit.dropsMs + fruit.landsMs) / 2 && fruit.toss > 0) return [];
  if (timeMs < fruit.dropsMs) return [];
  const { x, y } = fruitAt(fruit, timeMs);
  const bulk = fruit.kind === "giant" ? 45 : 0;
  const far = (player: Picker): number => Math.abs(player.x - x) - (player.isGentle ? GENTLE.reach : 0);
  const under = players.filter((player) => {
    const belowRim = y + bulk - (FIELD.groundY - 0.95 * size - player.lift);
    return isAble(player) && far(player) < 0.44 * size + bulk && belowRim > 0 && belowRim < 80 + bulk;
  });
  return under.filter((player) => under.every((other) => far(player) <= far(other) + DEAD_HEAT));
}

export default defineGame({
  id: "orchard",
  words,
  players: { min: 1, max: 8 },
  moves: ["aim", "jump", "duck"],
  effort: "lively",
  seconds: SECONDS,
  setup({ random, count }) {
    const spots = Array.from(
      { length: count },
      (_, index) => FIELD.left + ((FIELD.right - FIELD.left) * (index + 0.5)) / count,
    );
    const [crop, wasps] = [planFruit(random, count), planWasps(random)];
    return { size: heroSize(count), spots: shuffled(random, spots), crop, wasps, fruit: [] as Fruit[] };
  },
  player: ({ game, seat }) => newPicker(game.spots[seat] ?? FIELD.left),
  columns: {
    x: 0.1,
    lift: 0.1,
    speed: 1,
    points: 1,
    state: ["standing", "walking", "shoved", "stung", "asleep"],
  },
  events: {
    caught: event<{ kind: Kind }>(),
    splatted: event<{ x: number; kind: Kind }>(),
    jumped: event(),
    heaved: event(),
    shoved: event(),
    stung: event(),
    buzzed: event<{ heading: number }>(),
    gusted: event(),
  },
  step(game, { players, timeMs, dtS, random, emit }) {
    const beforeMs = timeMs - 1000 * dtS;
    while (game.crop[0] && game.crop[0].showsMs <= timeMs) game.fruit.push(...game.crop.splice(0, 1));
    if (windAt(timeMs) !== 0 && windAt(timeMs) !== windAt(beforeMs)) emit({ type: "gusted" });
    const wasps = flying(game.wasps, timeMs);
    for (const { heading, fliesMs } of wasps) if (beforeMs <= fliesMs - WASP.hoverMs) emit({ type: "buzzed", heading });

    const shovers: Picker[] = [];
    for (const player of players) {
      const { aim, jump, duck } = player.input;
      if (aim.x !== 0 || jump || duck) player.dozesMs = timeMs + DOZE_MS;
      if (jump && player.state !== "stung" && !isAirborne(player, timeMs)) {
        player.jumpedMs = timeMs;
        emit({ type: "jumped", playerId: player.id });
      }
      if (duck && player.canShove && (timeMs >= player.reelsUntilMs || isAnswering(player, timeMs))) {
        player.rechargedMs = timeMs + SHOVE.rechargeMs;
        shovers.push(player);
        emit({ type: "heaved", playerId: player.id });
      }
      player.canShove = timeMs >= player.rechargedMs;
    }
    for (const { id } of shoveAll(shovers, players, timeMs)) emit({ type: "shoved", playerId: id });
    moveAll(players, timeMs, dtS);

    for (const player of players) {
      const wasp = wasps.find((one) => timeMs > one.fliesMs && Math.abs(waspX(one, timeMs) - player.x) < 25);
      if (wasp && wasp.fliesMs > player.metWaspMs)
        Object.assign(player, { metWaspMs: wasp.fliesMs, stingMs: timeMs + GRACE_MS + player.delayMs });
      if (isAirborne(player, timeMs)) player.stingMs = null;
      if (player.stingMs === null || timeMs < player.stingMs) continue;
      const spilt = Math.min(player.isGentle ? GENTLE.mostSpilt : MOST_SPILT, player.points);
      for (let apple = 0; apple < spilt; apple++)
        game.fruit.push(spill(random, player.x, (-1) ** (apple + player.points), timeMs));
      Object.assign(player, {
        points: player.points - spilt,
        state: "stung",
        stingMs: null,
        reelsUntilMs: timeMs + STUNG_MS,
      });
      emit({ type: "stung", playerId: player.id });
    }

    game.fruit = game.fruit.filter((fruit) => {
      const { kind, landX, landsMs } = fruit;
      const catchers = catchersOf(fruit, players, game.size, timeMs);
      for (const player of catchers) {
        player.points += WORTH[kind];
        emit({ type: "caught", playerId: player.id, kind });
      }
      if (catchers.length === 0 && timeMs >= landsMs) emit({ type: "splatted", x: landX, kind });
      return catchers.length === 0 && timeMs < landsMs;
    });
  },
  view: ({ fruit, wasps }, { timeMs }) => ({ fruit, wasps: flying(wasps, timeMs) }),
  own({ state, metWaspMs }, { wasps }, { players, timeMs }) {
    if (state === "stung" || state === "asleep") return state;
    return flying(wasps, timeMs).some(({ fliesMs }) => fliesMs > metWaspMs)
      ? "wasp"
      : players.length > 1
        ? "shove"
        : "catch";
  },
  score: ({ points }) => points,
  bot: ({ fruit, wasps }, turn) => forage(fruit, flying(wasps, turn.timeMs), turn),
});

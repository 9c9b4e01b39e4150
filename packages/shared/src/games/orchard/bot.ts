import { clamp } from "../../kit/index.ts";
import { type Fruit, WASP, type Wasp, WORTH, waspX } from "./crop.ts";
import { type Picker, SHOVE, WALK_SPEED } from "./picker.ts";

type Turn = { me: Picker; players: readonly Picker[]; timeMs: number; skill: number; luck(...keys: number[]): number };

/** A fruit passes the baskets about this long before it would land. */
const BASKET_MS = 330;

/** Goes for the best fruit that it can reach in time. A weaker bot overlooks more, walks slower and stands less true. */
export function forage(fruit: readonly Fruit[], wasps: readonly Wasp[], { me, players, timeMs, skill, luck }: Turn) {
  const pace = 0.45 + 0.35 * skill;
  const spotOf = ({ x, landX }: Fruit): number => x + 0.8 * (landX - x);
  const leftMs = ({ landsMs }: Fruit): number => landsMs - BASKET_MS - timeMs;
  const appeal = (one: Fruit): number => {
    const far = Math.abs(spotOf(one) - me.x);
    const isNoticed =
      timeMs > one.showsMs + 800 - 600 * skill && luck(one.showsMs, 1) < 0.3 + 0.7 * skill + WORTH[one.kind] / 20;
    if (!isNoticed || far - 50 > (1.3 * pace * WALK_SPEED * (leftMs(one) + 100)) / 1000) return 0;
    const nearer = players.filter(({ x }) => Math.abs(spotOf(one) - x) < far - 40).length;
    return (WORTH[one.kind] * (0.7 + 0.6 * luck(one.showsMs, 2))) / (700 + leftMs(one) + far) / (1 + nearer) ** 2;
  };
  let [target, best]: [Fruit | undefined, number] = [undefined, 0];
  for (const one of fruit) if (appeal(one) > best) [target, best] = [one, appeal(one)];

  const strollX = 140 + 1000 * luck(Math.floor(timeMs / 2500), 3);
  const goalX = target ? spotOf(target) + (luck(target.showsMs, 4) - 0.5) * (110 - 70 * skill) : strollX;
  const aim = { x: clamp((goalX - me.x - 0.15 * me.speed) / 110, -pace, pace), y: 0 };
  const isWaspNear = wasps.some((wasp) => {
    const untilMs = (1000 * wasp.heading * (me.x - waspX(wasp, timeMs))) / WASP.speed;
    return timeMs > wasp.fliesMs && untilMs > 0 && untilMs < 400 && luck(wasp.fliesMs, 5) < 0.25 + 0.75 * skill;
  });
  if (!target || isWaspNear) return { aim, jump: isWaspNear };

  const isContested = players.some((one) => one !== me && Math.abs(one.x - me.x) < SHOVE.reach);
  const isFighting = isContested && Math.abs(goalX - me.x) < 90 && luck(target.showsMs, 6) < skill;
  const duck = isFighting && target.kind !== "apple" && leftMs(target) < 400 + 500 * luck(target.showsMs, 7);
  return { aim, duck, jump: isFighting && leftMs(target) < 500 && (!me.canShove || !duck) };
}

/** The audience, and all that is thrown: tomatoes for votes, and roses for the winner. */
import { armsMove, PALETTE, type Point, type Stage } from "../../kit/index.ts";
import { mask, programme, rose, spectator, splat, tomato } from "./art.ts";
import { eased, elapsedMs, type Now, type Spot, spotOf } from "./places.ts";

export const THROW_MS = 700;
const ROSES = 16;

const handOf = ({ x, y, size }: Spot): Point => ({ x: x + 0.3 * size, y: y - 0.16 * size });

function flight(from: Point, to: Point, share: number, height: number): Point {
  const y = from.y + (to.y - from.y) * share - 4 * height * share * (1 - share);
  return { x: from.x + (to.x - from.x) * share, y };
}

export function drawAudience(stage: Stage, { timeMs, view }: Now): void {
  for (let index = 0; index < 12; index++) {
    const beat = stage.isCalm ? 0 : Math.abs(Math.sin(timeMs / (view.truth ? 190 : 900) + 2 * index));
    stage.put(spectator, { x: 68 + 104 * index, y: 684 - (view.truth ? 22 : 5) * beat, variant: index % 3 });
  }
}

/** A voter holds a tomato. Then all are thrown at once, and each suspect is left with their count. */
export function drawVotes(stage: Stage, now: Now): void {
  const { players, round, view, since } = now;
  const flown = round.stage === "accuse" ? Math.min(1, elapsedMs(now) / THROW_MS) : 1;
  for (const player of players) {
    const spot = spotOf(player, now);
    if (round.stage === "vote" && player.hasVoted)
      stage.put(tomato, { ...handOf(spot), scale: (spot.size / 230) * eased(since("voted", player) / 150) });
    const throwers = players.filter((one) =>
      view.votes.some(({ seat, vote }) => seat === one.seat && vote === player.seat),
    );
    const isAloft = view.truth?.verdict === "escaped" && view.truth.bluffer === player.seat;
    for (const [index, thrower] of throwers.entries()) {
      const x = spot.x + 0.15 * spot.size * Math.sin(2.4 * index + 0.6);
      const hit = { x, y: isAloft ? spot.y - 8 : spot.y - spot.size * (0.14 + 0.09 * (index % 3)) };
      if (flown < 1) stage.put(tomato, { ...flight(handOf(spotOf(thrower, now)), hit, flown, 170), angle: 9 * flown });
      else stage.put(splat, { ...hit, scale: spot.size / 250, stretch: isAloft ? 0.4 : 1 });
    }
    if (flown < 1 || throwers.length === 0) continue;
    const count = { x: spot.x - 0.3 * spot.size - 26, y: spot.y - 46 };
    stage.put(tomato, { ...count, scale: 1.4 });
    stage.text(throwers.length, { ...count, y: count.y + 8, size: 44, color: PALETTE.cream });
  }
}

/** The rules with no words: a pose on your phone is to be struck, and the mask means copy from the screen. */
export function drawProgramme(stage: Stage): void {
  const y = 622;
  const posing = { move: armsMove({ left: "up", right: "side" }, false), phase: 0.3, shadow: false };
  stage.put(programme, { x: 640, y });
  stage.hero("bruno", { x: 324, y: y + 30, size: 76, ...posing });
  stage.hero("bruno", { x: 520, y: y + 52, size: 128, ...posing });
  stage.hero("bruno", { x: 864, y: y + 52, size: 128, move: "idle", phase: 0, shadow: false });
  stage.put(mask, { x: 864, y: y - 18, scale: 0.55 });
}

export function drawRoses(stage: Stage, overForMs: number): void {
  for (let index = 0; index < ROSES; index++) {
    const share = stage.isCalm ? 1 : Math.min(1, (overForMs - 70 * index) / THROW_MS);
    if (share < 0) continue;
    const to = { x: 640 + (index % 2 ? 1 : -1) * (20 + 17 * index), y: 556 + 12 * Math.sin(5 * index) };
    stage.put(rose, {
      ...flight({ x: 80 + ((470 * index) % 1120), y: 680 }, to, share, 110),
      angle: index + 8 * share,
    });
  }
}

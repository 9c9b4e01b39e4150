import { ARM_POSES, type Arms, defineGame, event } from "../../kit/index.ts";
import { FIRST_SPINNER, isSame, mirrored, planWalls, SPIN, STAR_LINE, WALLS, type Wall } from "./walls.ts";
import { words } from "./words.ts";

/** The wall leans on the players this long before it decides, which forgives a body and a late TV. */
const GRACE_MS = 300;
/** A squat is told once, as it begins. Before a low hole it is held until the wall has gone, and otherwise this long. */
const SQUAT_MS = 700;
const FIT_POINTS = 2;
const STAR_POINTS = 1;
/** At the gentler pace the star waits until the wall has come this much of its way. */
const GENTLE_STAR_LINE = 0.9;

/** At the gentler pace one arm may be a step out, so long as an arm is up: standing at ease is never near enough. */
function isNearly(held: Arms, wanted: Arms): boolean {
  const stepsOut = (arm: keyof Arms): number => Math.abs(ARM_POSES.indexOf(held[arm]) - ARM_POSES.indexOf(wanted[arm]));
  return stepsOut("left") + stepsOut("right") <= 1 && (held.left !== "down" || held.right !== "down");
}

const wallAt = (walls: Wall[], index: number): Wall => walls[index] as Wall;

export default defineGame({
  id: "shape-wall",
  words,
  players: { min: 1, max: 40 },
  moves: ["arms", "duck"],
  effort: "lively",
  sideBySide: true,
  setup: ({ random }) => ({ walls: planWalls(random) }),
  player: () => ({ points: 0, squatUntilMs: 0, squats: false, fits: false, hasStar: false, isThrough: false }),
  rounds: {
    count: WALLS,
    stages: {
      coming: (index, { walls }) => (wallAt(walls, index).travelMs + GRACE_MS) / 1000,
      passed: (index) => (index === FIRST_SPINNER - 1 ? 3.2 : index === WALLS - 1 ? 1.4 : 1),
    },
  },
  columns: { points: 1, squats: Boolean, fits: Boolean, hasStar: Boolean, isThrough: Boolean },
  events: {
    launched: event(),
    starred: event(),
    through: event<{ points: number }>(),
    splashed: event(),
    hit: event(),
  },
  step({ walls }, { players, round, timeMs, dtS, emit }) {
    const { arms, isLow, spins, travelMs } = wallAt(walls, round.index);
    const isComing = round.stage === "coming";
    const ageMs = timeMs - round.fromMs;
    if (round.isNew) emit({ type: isComing ? "launched" : "hit" });
    for (const player of players) {
      const playerId = player.id;
      if (player.input.duck) player.squatUntilMs = isComing && isLow ? round.untilMs + 200 : timeMs + SQUAT_MS;
      player.squats = timeMs < player.squatUntilMs;
      if (isComing) {
        if (round.isNew) Object.assign(player, { hasStar: false, isThrough: false });
        const hasArms = isSame(player.input.arms, arms) || (player.isGentle && isNearly(player.input.arms, arms));
        player.fits = hasArms && player.squats === isLow;
        player.isThrough ||= player.fits && ageMs >= travelMs;
        const pastStarMs = ageMs - (player.isGentle ? GENTLE_STAR_LINE : STAR_LINE) * travelMs - GRACE_MS;
        // The star asks only for the arms, so that nobody need hold a long squat.
        if (!hasArms || pastStarMs < 0 || pastStarMs >= 1000 * dtS) continue;
        player.hasStar = true;
        emit({ type: "starred", playerId });
      } else if (round.isNew && player.isThrough) {
        const points = (FIT_POINTS + (player.hasStar ? STAR_POINTS : 0)) * (spins ? 2 : 1);
        player.points += points;
        emit({ type: "through", playerId, points });
      } else if (round.isNew) emit({ type: "splashed", playerId });
    }
  },
  view: ({ walls }, { round }) => wallAt(walls, round.index),
  own({ fits, isThrough, squats }, { walls }, { round }) {
    if (round.stage === "passed") return isThrough ? "through" : "splash";
    const { isLow, spins } = wallAt(walls, round.index);
    return fits && !spins ? "hold" : isLow && !squats ? "squat" : "fit";
  },
  score: ({ points }) => points,
  bot({ walls }, { me, round: { index, stage, fromMs }, timeMs, skill, luck }) {
    const { arms, isLow, spins, travelMs } = wallAt(walls, index);
    const ageMs = timeMs - fromMs;
    const reactionMs = 450 + (300 + 2300 * (1 - skill)) * luck(index, 1);
    if (stage === "passed") return { arms: ageMs < 400 ? me.input.arms : { left: "down", right: "down" } };
    if (ageMs < reactionMs / 2) return {};
    const isFooled = spins && luck(index, 2) > 0.8 * skill && ageMs < SPIN.until * travelMs + reactionMs;
    const seen = isFooled ? mirrored(arms) : arms;
    const fumbles = luck(index, 3) < 0.36 * (1 - skill) * (0.5 + index / WALLS);
    const wrong = ARM_POSES[(ARM_POSES.indexOf(seen.right) + 1) % ARM_POSES.length] ?? "down";
    const held: Arms = { left: seen.left, right: ageMs < reactionMs ? "down" : fumbles ? wrong : seen.right };
    return { arms: held, duck: isLow && ageMs > reactionMs + 250 };
  },
});

import shapeWall from "@romp/shared/games/shape-wall/rules";
import { FIRST_SPINNER, SPIN, WALLS, type Wall } from "@romp/shared/games/shape-wall/walls";
import { words } from "@romp/shared/games/shape-wall/words";
import { defineFace, drawWinners, isCrowd, type NowOf, PALETTE, type Stage } from "../../kit/index.ts";
import { drawContestant, FALL_MS } from "./contestant.ts";
import { depthAt, heroSize, POOL, spotOf } from "./layout.ts";
import { DING, DISCO, PLUNGE, RUMBLE, SHOWTIME, THUD, TWINKLE } from "./sounds.ts";
import { deck, fan, mirrorBall, paintStudio } from "./studio.ts";
import { drawIdleMonitors, drawMonitors, drawWall } from "./wall.ts";

type Now = NowOf<typeof shapeWall>;

const RISE_MS = 180;
/** The twist is announced once the last plain wall's swimmers are on their way out. */
const NEWS_MS = 900;
/** Shown with the news, for those who cannot read it. */
const SAMPLE_SPINNER: Wall = { arms: { left: "down", right: "side" }, isLow: false, spins: true, travelMs: 2400 };
const TONES = { fit: "plain", squat: "warn", hold: "good", through: "good", splash: "bad" } as const;

/** How long ago the twist began. Below 0 before it. */
function twistAgeMs({ round: { index, stage, fromMs }, timeMs }: Now): number {
  if (index >= FIRST_SPINNER) return Number.POSITIVE_INFINITY;
  return index === FIRST_SPINNER - 1 && stage === "passed" ? timeMs - fromMs - NEWS_MS : -1;
}

function drawStudioLife(stage: Stage, now: Now): void {
  const timeMs = stage.isCalm ? 0 : now.timeMs;
  const lowered = Math.min(1, twistAgeMs(now) / 700);
  if (lowered > 0)
    for (const x of [275, 1005]) stage.put(mirrorBall, { x: x + 6 * Math.sin(timeMs / 400), y: 320 * lowered - 110 });
  if (stage.quality.scenery < 1) return;
  const leap = now.round.stage === "passed" ? 18 : 5;
  for (const [kind, x] of [-40, 15, 70, 1210, 1265, 1320].entries()) {
    stage.put(fan, { x, y: 440 - leap * Math.abs(Math.sin(timeMs / 190 + kind)), variant: kind });
  }
}

function announce(stage: Stage, now: Now, journey: number): void {
  const { round, view, players } = now;
  if (round.stage === "coming") {
    if (round.index === WALLS - 1) stage.banner(words.last(), "warn");
    else if (view.spins && journey < SPIN.from) stage.banner(words.spin(), "warn");
    else stage.banner(view.isLow ? words.squat() : words.fit(), view.isLow ? "warn" : "plain");
  } else if (twistAgeMs(now) > 0 && !view.spins) stage.banner(words.twist(), "warn");
  else if (players.length === 1) return;
  else if (players.every(({ isThrough }) => isThrough)) stage.banner(words.allThrough(), "good");
  else if (players.every(({ isThrough }) => !isThrough)) stage.banner(words.allWet(), "bad");
}

export default defineFace(shapeWall, {
  howTo: [
    { move: "arms", text: words.howToArms },
    { move: "duck", text: words.howToSquat },
  ],
  tune: (now) => (twistAgeMs(now) > 0 ? DISCO : SHOWTIME),
  heroSize,
  backdrop: paintStudio,
  draw(stage, now) {
    const { players, seats, view: wall, round, timeMs } = now;
    const ageMs = Math.max(0, timeMs - round.fromMs);
    const isComing = round.stage === "coming";
    const journey = isComing ? Math.min(1, ageMs / wall.travelMs) : 1;
    const ride = { index: round.index, seats, journey };
    drawStudioLife(stage, now);
    if (isCrowd(seats)) stage.put(deck, { x: 640, y: POOL.top - 26 });
    if (isComing) {
      drawMonitors(stage, wall, journey);
      drawWall(stage, wall, { ...ride, depth: depthAt(journey), risen: Math.min(1, ageMs / RISE_MS), alpha: 1 });
    } else {
      const gone = ageMs / FALL_MS;
      if (twistAgeMs(now) > 0 && !wall.spins)
        drawMonitors(stage, SAMPLE_SPINNER, twistAgeMs(now) / SAMPLE_SPINNER.travelMs);
      else drawIdleMonitors(stage);
      if (gone < 1) drawWall(stage, wall, { ...ride, depth: 1 + 0.3 * gone, risen: 1, alpha: 1 - gone ** 2 });
    }
    const showsFit = isComing && (!wall.spins || journey >= SPIN.until);
    for (const player of players) drawContestant(stage, now, player, showsFit);
    drawWinners(stage, now);
    announce(stage, now, journey);
  },
  on: {
    launched: (stage) => stage.play(RUMBLE),
    hit(stage, { now }) {
      stage.play(THUD);
      if (now.players.some(({ isThrough }) => !isThrough)) stage.shake();
    },
    starred: (stage, { player, now }) => player && stage.play(TWINKLE, spotOf(player.seat, now.seats)),
    through(stage, { event, player, now }) {
      if (!player) return;
      const { x, y } = spotOf(player.seat, now.seats);
      const top = { x, y: y - heroSize(now.seats) };
      stage.play(DING, { x, semitones: event.points });
      if (isCrowd(now.seats)) return;
      stage.pop(words.gain({ count: event.points }), {
        ...top,
        size: 54,
        color: player.hasStar ? PALETTE.sun : PALETTE.cream,
      });
      if (player.hasStar) stage.burst({ ...top, count: Math.ceil(24 / now.seats) });
    },
    splashed(stage, { player, now }) {
      if (!player) return;
      const { x, y } = spotOf(player.seat, now.seats);
      stage.play(PLUNGE, { x });
      stage.burst({
        x,
        y: isCrowd(now.seats) ? y : POOL.top + 40,
        colors: [PALETTE.sky, PALETTE.cream],
        count: Math.ceil(40 / now.seats),
        speed: 520,
      });
    },
  },
  phone: (call) => ({ prompt: words[call](), tone: TONES[call] }),
  buzz: { through: "good", splashed: "bad" },
  result: (count) => words.points({ count }),
});

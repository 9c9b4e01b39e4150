import statues, { GOAL_M, TWIST_MS } from "@romp/shared/games/statues/rules";
import { words } from "@romp/shared/games/statues/words";
import {
  defineFace,
  drawWinners,
  isCrowd,
  type NowOf,
  phrase,
  type Score,
  type Stage,
  slide,
} from "../../kit/index.ts";
import { eye, giantBody, giantBust, giantHead, paintGarden, plinth, steam } from "./art.ts";
import { drawGoal, drawRibbon, heroSize, runsUp, spotOf, tagOf } from "./lawn.ts";

type Now = NowOf<typeof statues>;

const GIANT = { x: 1125, y: 650 };
const HEDGE_Y = 266;
/** The twist is told at a look that begins within this long of it, so that its words never come with "go". */
const NEWS_MS = 6000;
const CALLS = {
  away: { prompt: words.run, tone: "good" },
  turning: { prompt: words.turning, tone: "warn" },
  looking: { prompt: words.freeze, tone: "bad" },
  caught: { prompt: words.caught, tone: "bad" },
} as const;

const TIPTOE: Score = {
  bpm: 132,
  key: 69,
  minor: true,
  lead: "triangle",
  melody: ["1 . 3 . 5 . 3 .", "6 . 5 . 3 2 1 .", "4 . 6 . 1' . 6 .", "5 . 4 3 2 . 5 ."],
  chords: [1, 6, 4, 5],
  bass: "1 . 5 . 1 . 5 .",
  drums: "k . h . k . h h",
};
const WARY: Score = { ...TIPTOE, bpm: 164, key: 71, drums: "k h s h k h s h" };
const HMM = [slide("sawtooth", 90, 170, 0.6, 0.22)];
const STOMP = [slide("sine", 120, 40, 0.35, 0.9), slide("noise", 500, 120, 0.2, 0.5)];
const WHISTLE = [...phrase("square", [88, 84], 0.09, 0.08), slide("sine", 900, 200, 0.6, 0.25, 0.15)];

function drawGiant(stage: Stage, { players, seats, view: { gaze, fromMs }, timeMs, overForMs }: Now): void {
  const isTagged = overForMs !== null && players.some(({ distanceM }) => distanceM >= GOAL_M - 0.1);
  const isFacing = gaze === "looking" || isTagged;
  const sway = gaze === "away" && !stage.isCalm ? Math.sin(timeMs / (timeMs < TWIST_MS ? 290 : 200)) : 0;
  const start = Math.max(0, 1 - (timeMs - fromMs) / 200);
  const variant = isFacing ? "front" : "back";
  if (runsUp(seats)) stage.put(giantBust, { x: GIANT.x, y: HEDGE_Y, variant });
  else stage.put(giantBody, { ...GIANT, variant });
  const y = (runsUp(seats) ? HEDGE_Y - 136 : GIANT.y - 400) - 14 * start;
  const head = { x: GIANT.x + 8 * sway - (isFacing ? 24 : 0), y, angle: 0.1 * sway, scale: isFacing ? 1.1 : 1 };
  if (timeMs >= TWIST_MS && !isTagged) stage.put(steam, head);
  stage.put(giantHead, { ...head, variant: isTagged ? "tagged" : gaze });
}

function drawRunner(stage: Stage, player: Now["players"][number], { seats, view, overForMs }: Now): void {
  const [spot, size] = [spotOf(player, seats), heroSize(seats)];
  const isStatue = view.gaze === "looking" && overForMs === null && !player.caught && player.doing.move === "idle";
  // Each statue is caught mid-stride, and each in a different stride.
  const frozen = { move: "run", phase: (0.37 * player.seat + view.fromMs / 1000) % 1, lift: 0.02 * size } as const;
  if (isStatue && !isCrowd(seats)) stage.put(plinth, { ...spot, scale: size / 210 });
  const act = isStatue ? frozen : player.caught && overForMs === null ? ({ move: "stumble" } as const) : {};
  // A tag that runs with its hero could end up across the winner.
  const tag = overForMs === null || runsUp(seats) ? tagOf(player, seats) : ({ tag: "none" } as const);
  stage.hero(player, { ...spot, ...act, ...tag });
  if (player.caught) stage.put(eye, { x: spot.x, y: spot.y - 0.16 * size, scale: Math.max(0.55, size / 190) });
}

export default defineFace(statues, {
  howTo: [
    { move: "run", text: words.howToRun },
    { move: "still", text: words.howToFreeze },
  ],
  // The music stops when the giant turns, as in the playground.
  tune: ({ view, timeMs }) => (view.gaze !== "away" ? null : timeMs < TWIST_MS ? TIPTOE : WARY),
  heroSize,
  backdrop: paintGarden,
  draw(stage, now) {
    const { players, seats } = now;
    const { gaze, fromMs } = now.view;
    drawGoal(stage, seats);
    drawGiant(stage, now);
    for (const player of players) drawRibbon(stage, player, seats);
    for (const player of players) if (now.overForMs === null || !player.leads) drawRunner(stage, player, now);
    drawWinners(stage, now);
    const isNews = gaze === "looking" && fromMs >= TWIST_MS && fromMs < TWIST_MS + NEWS_MS;
    stage.banner(isNews ? words.grumpy() : CALLS[gaze].prompt(), CALLS[gaze].tone);
  },
  on: {
    turned: (stage) => stage.play(HMM, GIANT),
    looked(stage) {
      stage.play(STOMP, GIANT);
      stage.shake();
    },
    caught: (stage, { player, now }) => player && stage.play(WHISTLE, spotOf(player, now.seats)),
  },
  phone: (call) => ({ prompt: CALLS[call].prompt(), tone: CALLS[call].tone }),
  buzz: { caught: "bad" },
  result: (distanceM) => words.metres({ metres: Math.min(GOAL_M, Math.floor(distanceM)) }),
});

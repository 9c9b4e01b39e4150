import statues, { GOAL_M, TWIST_MS } from "@romp/shared/games/statues/rules";
import { words } from "@romp/shared/games/statues/words";
import { defineFace, PALETTE, phrase, type Score, slide } from "../../kit/index.ts";
import { eye, giantBody, giantHead, LAWN, paintGarden, plinth } from "./art.ts";

const GIANT = { x: 1130, y: 650 };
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

const heroSize = (seats: number): number => Math.min(200, 60 + 560 / seats);

function spotOf({ seat, distanceM }: { seat: number; distanceM: number }, seats: number): { x: number; y: number } {
  const gap = Math.min(110, 330 / Math.max(1, seats - 1));
  const x = LAWN.startX + (Math.min(distanceM, GOAL_M) / GOAL_M) * (LAWN.goalX - LAWN.startX);
  return { x, y: 535 + (seat - (seats - 1) / 2) * gap };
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
  draw(stage, { players, seats, view: { gaze, fromMs }, timeMs, overForMs }) {
    const isTagged = overForMs !== null && players.some(({ distanceM }) => distanceM >= GOAL_M - 0.1);
    const isFacing = gaze === "looking" || isTagged;
    const sway = gaze === "away" && !stage.isCalm ? Math.sin(timeMs / (timeMs < TWIST_MS ? 290 : 200)) : 0;
    const start = Math.max(0, 1 - (timeMs - fromMs) / 200);
    stage.put(giantBody, { ...GIANT, variant: isFacing ? "front" : "back" });
    const head = { x: GIANT.x + 8 * sway - (isFacing ? 24 : 0), y: GIANT.y - 400 - 14 * start, angle: 0.1 * sway };
    stage.put(giantHead, { ...head, variant: isTagged ? "tagged" : gaze, scale: isFacing ? 1.1 : 1 });

    const size = heroSize(seats);
    for (const player of players) {
      const spot = spotOf(player, seats);
      const isStatue = gaze === "looking" && overForMs === null && !player.caught && player.doing.move === "idle";
      // Each statue is caught mid-stride, and each in a different stride.
      const frozen = { move: "run", phase: (0.37 * player.seat + fromMs / 1000) % 1, lift: 0.02 * size } as const;
      if (isStatue) stage.put(plinth, { ...spot, scale: size / 190 });
      const act = isStatue ? frozen : player.caught && overForMs === null ? ({ move: "stumble" } as const) : {};
      stage.hero(player, { ...spot, ...act, tag: "left" });
      if (player.caught) stage.put(eye, { x: spot.x + 0.36 * size, y: spot.y - 0.7 * size, scale: size / 170 });
    }
    const isNews = gaze === "away" && timeMs >= TWIST_MS && timeMs < TWIST_MS + 3500;
    stage.banner(isNews ? words.grumpy() : CALLS[gaze].prompt(), CALLS[gaze].tone);
  },
  on: {
    turned: (stage) => stage.play(HMM, GIANT),
    looked(stage) {
      stage.play(STOMP, GIANT);
      stage.shake();
    },
    caught(stage, { player, now }) {
      if (!player) return;
      const { x, y } = spotOf(player, now.seats);
      stage.play(WHISTLE, { x });
      stage.pop(words.seen(), { x, y: y - heroSize(now.seats), color: PALETTE.coral });
    },
  },
  phone: (call) => ({ prompt: CALLS[call].prompt(), tone: CALLS[call].tone }),
  buzz: { caught: "bad" },
  result: (distanceM) => words.metres({ metres: Math.min(GOAL_M, Math.floor(distanceM)) }),
});

import copycat, { isBackwards, leadMs, lengthOf } from "@romp/shared/games/copycat/rules";
import { words } from "@romp/shared/games/copycat/words";
import { defineFace, drawWinners, isCrowd, type NowOf, PALETTE, phrase, type Score, slide } from "../../kit/index.ts";
import { GONGS } from "./art.ts";
import { drawCat } from "./cat.ts";
import { drawPlayer, heroSize, spotOf } from "./pool.ts";
import { eclipse, firefly, MOON, paintTemple } from "./temple.ts";

type Now = NowOf<typeof copycat>;

const PROWL: Score = {
  bpm: 100,
  key: 69,
  minor: true,
  lead: "sine",
  melody: [
    "1 . 3 4 5 - . 7",
    "5 . 4 3 4 - . .",
    "1 . 3 4 5 - 7 1'",
    "7 - 5 - . . . .",
    "1' . 7 5 7 - . 5",
    "4 . 5 4 3 - . 1",
    "3 . 4 5 4 . 3 .",
    "1 - - . . 5 1 .",
  ],
  chords: [1, 4, 1, 7, 6, 4, 7, 1],
  bass: "1 . . 1 5 . 1' .",
  drums: "k . h k . h . h",
};
const ECLIPSE: Score = {
  ...PROWL,
  bpm: 132,
  lead: "triangle",
  melody: PROWL.melody.map((bar) => bar.replace(/-/g, ".").split(" ").reverse().join(" ")).reverse(),
  chords: [...PROWL.chords].reverse(),
  drums: "k h k s . k s h",
};
/** While the cat plays, its gongs are the melody. */
const HUSH: Score = { ...PROWL, melody: ["."], chords: [1], bass: "1 - - - . . . .", drums: "." };
const GONG = [slide("sine", 440, 436, 0.9, 0.5), slide("triangle", 880, 872, 0.4, 0.16)];
const MIAOW = [slide("sawtooth", 520, 880, 0.16, 0.07), slide("sawtooth", 880, 470, 0.35, 0.07, 0.13)];
const DARKENING = phrase("triangle", [81, 76, 72, 69, 64, 60, 57], 0.16, 0.35, 1);
const PLINK = phrase("sine", [81], 0, 0.2, 0.14);

function callOf({ stage, index }: Now["round"]): string {
  if (stage === "watch") return isBackwards(index) ? words.watchBackwards() : words.watch();
  return isBackwards(index) ? words.copyBackwards() : words.copy();
}

const gongKeys = () => GONGS.map(({ name, emblem }) => ({ label: name(), emblem }));

export default defineFace(copycat, {
  howTo: [{ move: "choice", text: words.howToCopy }],
  practiceChoices: gongKeys,
  tune: ({ round }) => (round.stage === "watch" ? HUSH : isBackwards(round.index) ? ECLIPSE : PROWL),
  heroSize,
  backdrop: paintTemple,
  draw(stage, now) {
    const { round, timeMs } = now;
    const intoMs = round.stage === "watch" ? timeMs - round.fromMs : Number.POSITIVE_INFINITY;
    const cover = Math.min(1, intoMs / 1500);
    if (isBackwards(round.index)) stage.put(eclipse, { x: MOON.x + 90 * (1 - cover), y: MOON.y, alpha: cover });
    for (let fly = 0; fly < 12 * stage.quality.scenery; fly++) {
      const drift = (stage.isCalm ? 0 : timeMs / 1700) + 2.4 * fly;
      const x = (fly % 2 ? 130 : 1150) + 120 * Math.sin(0.6 * drift + fly);
      stage.put(firefly, { x, y: 200 + 22 * fly + 36 * Math.cos(drift) });
    }
    drawCat(stage, now);
    for (const player of now.players) drawPlayer(stage, player, now);
    drawWinners(stage, now);
    if (isBackwards(round.index) && intoMs < leadMs(round.index)) stage.banner(words.eclipse(), "warn");
    else if (round.stage !== "tell") stage.banner(callOf(round), round.stage === "copy" ? "good" : "plain");
    if (round.stage === "copy") stage.clock(round.untilMs - timeMs);
  },
  on: {
    struck(stage, { event }) {
      const { at, semitones } = GONGS[event.gong] ?? GONGS[0];
      stage.play(GONG, { x: at.x, semitones });
    },
    turn: (stage) => stage.play(MIAOW),
    eclipse(stage) {
      stage.play(DARKENING);
      stage.shake();
    },
    right: (stage, { event }) => stage.play(PLINK, { semitones: 2 * event.done }),
    whole(stage, { event, player, now }) {
      if (!player) return;
      const { x, y, scale } = spotOf(player, now);
      stage.play("coin", { x });
      stage.burst({ x, y: y - 90 * scale, colors: [PALETTE.sun, PALETTE.cream], count: 12 });
      if (!isCrowd(now.seats)) stage.pop(words.gain({ count: event.gain }), { x, y: y - 185 * scale, size: 44 });
    },
    forgiven(stage, { player, now }) {
      if (!player) return;
      const { x, y, scale } = spotOf(player, now);
      stage.pop(words.retry(), { x, y: y - 185 * scale, size: 30 });
    },
    slipped(stage, { player, now }) {
      if (!player) return;
      const { x, waterY } = spotOf(player, now);
      stage.play("splash", { x });
      stage.burst({ x, y: waterY - 20, colors: [PALETTE.sky, "#ffffff"], count: 16, speed: 420 });
    },
  },
  phone({ done, slipped, mayRetry }, { round }) {
    const length = lengthOf(round.index);
    const splash = isBackwards(round.index) ? words.slippedLast : words.slipped;
    if (slipped) return { prompt: splash(), tone: "bad", pose: { left: "side", right: "side", squats: true } };
    if (done === length) return { prompt: words.whole(), tone: "good", pose: { left: "up", right: "up" } };
    if (mayRetry) return { prompt: words.retry(), tone: "warn", choices: gongKeys() };
    const prompt = done > 0 ? words.progress({ done, length }) : callOf(round);
    return { prompt, tone: round.stage === "copy" ? "good" : "plain", choices: gongKeys() };
  },
  buzz: { whole: "good", slipped: "bad", forgiven: "attention" },
  result: (count) => words.points({ count }),
});

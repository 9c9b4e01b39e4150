import { beatAt, SAMBA_BPM, STROLL_BPM, TWIST_MS } from "@romp/shared/games/parade/chart";
import parade, { BURST_BEATS, HOT_STREAK } from "@romp/shared/games/parade/rules";
import { words } from "@romp/shared/games/parade/words";
import {
  armsMove,
  defineFace,
  drawWinners,
  isCrowd,
  lineUp,
  type NowOf,
  phrase,
  type Score,
  type Stage,
  slide,
} from "../../kit/index.ts";
import { feathers, stars } from "./art.ts";
import { bounceAt, drawBand, LANDING } from "./band.ts";
import { DRUMS, paintStreet } from "./street.ts";

type Now = NowOf<typeof parade>;
type Dancer = Now["players"][number];

/** The kick falls where the moves do, and the melody marks each of those beats. */
const STROLL: Score = {
  bpm: STROLL_BPM,
  key: 70,
  lead: "square",
  melody: [
    "4 . 4 6 5 . 7 2'",
    "1' . 5 . 1' . 5 5",
    "1 . 3 5 1' . 5 3",
    "4 . 6 1' 6 - . 4",
    "5 . 7 2' 7 . 6 5",
    "3 - 5 3 1 . . 5",
    "1' . 1' 2' 3' . 2' 1'",
    "6 . 6 7 1' - 6 .",
  ],
  chords: [5, 1, 1, 4, 5, 1, 1, 4],
  bass: "1 . . 1 5 . . 5",
  drums: "k . s . k . s h",
};
const SAMBA: Score = { ...STROLL, bpm: SAMBA_BPM, key: 72, bass: "1 . 5 1 5 . 1' 5", drums: "k h s h k h s s" };
const SHAKER = [slide("noise", 7000, 5000, 0.07, 0.25)];
const POP = [slide("noise", 1800, 600, 0.08, 0.5), slide("sine", 500, 1100, 0.06, 0.2)];
const HONK = [slide("sawtooth", 190, 140, 0.16, 0.05)];
const FLOURISH = phrase("sine", [89, 94, 98], 0.05, 0.14);
const MARK_MS = 480;

const spotOf = ({ seat }: { seat: number }, seats: number) =>
  lineUp(seat, seats, isCrowd(seats) ? { y: 662, width: 1270, height: 240 } : { y: 636, height: 175 });
const heroSize = (seats: number): number => spotOf({ seat: 0 }, seats).size;

function drawDancer(stage: Stage, player: Dancer, { seats, timeMs, since, overForMs }: Now): void {
  const { doing, streak } = player;
  const { x: homeX, y, size, tagWidth } = spotOf(player, seats);
  const x = homeX + doing.lane * size * (seats > 5 ? 0.02 : 0.2);
  const bounce = stage.isCalm ? 0 : bounceAt(beatAt(timeMs));
  // With no GPU, forty tilted pictures cost too much.
  const angle = isCrowd(seats) ? 0 : 0.18 * doing.lane;
  const lift = size * (0.28 * doing.lift + 0.04 * bounce);
  // Feathers are for a hot streak, and keep clear of the neighbours.
  const pairs = streak < HOT_STREAK || isCrowd(seats) ? 0 : streak < 2 * HOT_STREAK ? 2 : 3;
  if (pairs > 0) stage.put(feathers, { x, y: y - lift - 0.3 * size, angle, scale: size / 250, variant: pairs });

  const missedMs = since("missed", player);
  const [left, right] = [doing.lane < -0.3, doing.lane > 0.3];
  const strut = armsMove({ left: left ? "up" : right ? "down" : "side", right: right ? "up" : left ? "down" : "side" });
  const isFree = doing.move === "idle" && overForMs === null;
  const act = isFree && ({ move: missedMs < 300 ? "stumble" : strut } as const);
  const tag = isCrowd(seats) ? "below" : { x: homeX, y: y + 26 };
  stage.hero(player, { x, y, lift, angle, ...act, badge: player.points, tag, tagWidth });

  const markMs = Math.min(missedMs, since("hit", player));
  if (markMs > MARK_MS) return;
  const mark = isCrowd(seats)
    ? { x: x + 0.22 * size, y: y - 10, scale: 0.44 }
    : { x, y: y - lift - (player.leads ? 1.14 : 0.9) * size, scale: size / 180 };
  stage.put(stars, { ...mark, variant: player.stars });
}

export default defineFace(parade, {
  howTo: [
    { move: "lane", text: words.howToStep },
    { move: "jump", text: words.howToJump },
    { move: "duck", text: words.howToDuck },
  ],
  tune: ({ timeMs }) => (timeMs < TWIST_MS ? STROLL : SAMBA),
  heroSize,
  backdrop: paintStreet,
  draw(stage, now) {
    const { timeMs } = now;
    drawBand(stage, now);
    for (const player of now.players) drawDancer(stage, player, now);
    drawWinners(stage, now);
    if (timeMs < 6000) stage.banner(words.start());
    if (timeMs >= TWIST_MS && timeMs < TWIST_MS + 3500) stage.banner(words.twist(), "warn");
  },
  on: {
    // These come as late as the player is, so they are soft, and must not pass for the beat.
    hit(stage, { player, now }) {
      if (!player) return;
      const { x, y } = spotOf(player, now.seats);
      stage.play(SHAKER, { x });
      if (player.streak % HOT_STREAK !== 0) return;
      stage.play(FLOURISH, { x });
      stage.burst({ x, y: y - 0.6 * heroSize(now.seats), count: 8 });
    },
    missed: (stage) => stage.play(HONK),
    burst(stage) {
      const at = { x: DRUMS.x + BURST_BEATS * DRUMS.gap, y: LANDING.y };
      stage.play(POP, at);
      stage.burst({ ...at, count: 12, speed: 480 });
    },
  },
  phone: (count) => (count < 3 ? { prompt: words.dance() } : { prompt: words.streak({ count }), tone: "good" }),
  buzz: { missed: "bad" },
  result: (count) => words.points({ count }),
});

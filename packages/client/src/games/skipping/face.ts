import { SPRINT_MS, TIDE_MS } from "@romp/shared/games/skipping/passes";
import skipping from "@romp/shared/games/skipping/rules";
import { words } from "@romp/shared/games/skipping/words";
import { defineFace, drawWinners, isCrowd, PALETTE, type Stage } from "../../kit/index.ts";
import { paintBeach } from "./beach.ts";
import { cone, FLAVOURS, ripple, splat } from "./props.ts";
import { drawCrabs, drawRope, heroSize, type Now, type Swing, spotOf, swingOf } from "./rope.ts";
import { drawSeaside, floodAt } from "./seaside.ts";
import { CALYPSO, HIGH_NEXT, PLINK, SCOOP, SLAP, SPLAT, SURF } from "./sounds.ts";

const STUMBLE_MS = 600;
const CALL_MS = 680;
const MELT_MS = 1800;
const NEWS = [
  { fromMs: TIDE_MS, forMs: 2500, text: words.tide },
  { fromMs: SPRINT_MS - 100, forMs: 800, text: words.sprint },
];

function drawSkipper(stage: Stage, now: Now, player: Now["players"][number]): void {
  const { x, y, size, tagWidth } = spotOf(player.seat, now.seats);
  const isAlone = !isCrowd(now.seats);
  const scale = size / 210;
  const trippedMs = now.since("tripped", player);
  const isReeling = trippedMs < STUMBLE_MS && now.overForMs === null;
  if (isAlone && floodAt(now.timeMs) > 0.6) stage.put(ripple, { x, y, scale: scale * (1 - 0.4 * player.doing.lift) });
  if (trippedMs < MELT_MS) stage.put(splat, { x: x + 0.4 * size, y, scale, alpha: 1 - (trippedMs / MELT_MS) ** 4 });
  const reel = isReeling && ({ move: "stumble", phase: trippedMs / STUMBLE_MS, lift: 0 } as const);
  // Low enough for the rope to pass in the clear.
  const tag = isAlone ? { x, y: y + 56 } : "below";
  stage.hero(player, { x, y, tag, tagWidth, badge: player.points, ...reel });

  const isLow = player.doing.move === "duck";
  const lift = isReeling ? 0 : 0.45 * size * player.doing.lift;
  const swell = Math.max(0, 0.4 - now.since("scooped", player) / 700);
  const wobble = stage.isCalm ? 0 : 0.02 * player.scoops * Math.sin(now.timeMs / 160 + player.seat);
  const hand = { x: x + 0.27 * size, y: y - lift - (isLow ? 0.06 : 0.16) * size };
  const angle = isReeling ? 1.9 : (isLow ? 0.25 : 0.12) + wobble;
  stage.put(cone, { ...hand, angle, scale: scale * (0.8 + swell), variant: isReeling ? 0 : player.scoops });
}

function announce(stage: Stage, { view: { pass }, timeMs }: Now, swing: Swing): void {
  if (!pass) return;
  const news = NEWS.find(({ fromMs, forMs }) => timeMs >= fromMs && timeMs < fromMs + forMs);
  const isDuck = pass.move === "duck";
  // Called so late that someone who moves on the word is in time, and no sooner.
  const isDue = pass.atMs - timeMs < Math.min(CALL_MS, 0.6 * pass.turnMs);
  if (news) stage.banner(news.text(), "warn");
  else if (swing.isHanging) stage.banner(words.wait());
  else if (isDue) stage.banner(isDuck ? words.duck() : words.jump());
}

export default defineFace(skipping, {
  howTo: [
    { move: "jump", text: words.howToJump },
    { move: "duck", text: words.howToDuck },
  ],
  tune: ({ timeMs }) => (timeMs < TIDE_MS ? CALYPSO : SURF),
  heroSize,
  backdrop: paintBeach,
  draw(stage, now) {
    const swing = swingOf(now);
    const isInFront = swing.turn > 0.5;
    drawSeaside(stage, now.timeMs);
    if (!isInFront) drawRope(stage, now, swing);
    for (const player of now.players) drawSkipper(stage, now, player);
    if (isInFront) drawRope(stage, now, swing);
    drawCrabs(stage, now, swing);
    drawWinners(stage, now);
    announce(stage, now, swing);
  },
  on: {
    swished(stage, { now: { view, timeMs } }) {
      stage.play(view.before === "duck" ? "whoosh" : timeMs < TIDE_MS ? SLAP : "splash");
      if (view.pass?.move === "duck") stage.play(HIGH_NEXT);
    },
    cleared(stage, { event: { points }, player, now }) {
      if (!player) return;
      const { x, y } = spotOf(player.seat, now.seats);
      const size = heroSize(now.seats);
      stage.play(PLINK, { x, semitones: [0, 2, 5, 9][player.scoops - 1] });
      if (!isCrowd(now.seats))
        stage.pop(words.gain({ count: points }), { x, y: y - 1.35 * size, size: 40, color: PALETTE.sun });
    },
    scooped: (stage, { player, now }) => player && stage.play(SCOOP, spotOf(player.seat, now.seats)),
    tripped(stage, { player, now }) {
      if (!player) return;
      const { x, y } = spotOf(player.seat, now.seats);
      const size = heroSize(now.seats);
      stage.play(SPLAT, { x });
      stage.burst({ x: x + 0.3 * size, y: y - 0.5 * size, colors: FLAVOURS, count: Math.ceil(32 / now.seats) });
    },
  },
  phone({ scoops, hasTripped, hasBegun }) {
    if (hasTripped) return { prompt: words.dropped(), tone: "bad" };
    return hasBegun ? { prompt: words.scoops({ count: scoops }), tone: "good" } : { prompt: words.watch() };
  },
  buzz: { tripped: "bad", scooped: "good" },
  result: (count) => words.points({ count }),
});

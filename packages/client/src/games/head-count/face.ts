import { type Dash, LANES, levelOf, SIGN_MS } from "@romp/shared/games/head-count/herds";
import headCount, { QUICK_MS } from "@romp/shared/games/head-count/rules";
import { words } from "@romp/shared/games/head-count/words";
import { defineFace, drawWinners, isCrowd, lineUp, type NowOf, PALETTE, type Stage } from "../../kit/index.ts";
import { ANIMALS, dust } from "./animals.ts";
import { barn, card, cloud, MILL, paintFarm, sails, signboard } from "./art.ts";
import { BARN_DANCE, CALLS, HOEDOWN, THUD } from "./sounds.ts";

type Now = NowOf<typeof headCount>;

const TRACK = { x: 640, nearY: 436, laneGap: 42, barnLaneGap: 26 };
const BARN_Y = 452;
const SHRUG = { left: "side", right: "side" } as const;

const eased = (share: number): number => 1 - (1 - Math.min(1, Math.max(0, share))) ** 2;
const optionsFrom = (lowest: number): string[] => [0, 1, 2, 3].map((more) => words.numeral({ count: lowest + more }));

/** A crowd reaches back to the fence, and no further, or it would hide the track. */
const spotOf = (seat: number, seats: number) =>
  lineUp(seat, seats, isCrowd(seats) ? { y: 662, width: 1270, height: 236 } : { y: 634, height: 185 });

/** Over their head, well away from the number on their card. A crowd has only the ticks. */
function popGain(stage: Stage, seat: number, seats: number, gain: number): void {
  const { x, y, size } = spotOf(seat, seats);
  if (!isCrowd(seats)) stage.pop(words.gain({ gain }), { x, y: y - 0.72 * size, color: PALETTE.sun });
}

function promptOf({ index, stage }: Now["round"]): string {
  const { kind, leavers } = levelOf(index);
  if (stage === "rush") return leavers ? words.barn({ kind }) : words.count({ kind });
  if (stage === "ask") return leavers ? words.askBarn({ kind }) : words.ask({ kind });
  return words.counting();
}

function drawDash(stage: Stage, { kind, fromMs, untilMs, from, to, lane }: Dash, elapsedMs: number): void {
  if (elapsedMs < fromMs || elapsedMs > untilMs) return;
  const way = from + ((to - from) * (elapsedMs - fromMs)) / (untilMs - fromMs);
  const laneGap = from * to === 0 ? TRACK.barnLaneGap : TRACK.laneGap;
  const [x, y] = [TRACK.x + way * (stage.view.width / 2 + 80), TRACK.nearY - (LANES - 1 - lane) * laneGap];
  const gallop = (elapsedMs - fromMs) / (kind === "hen" ? 95 : 125);
  const hop = stage.isCalm ? 0 : Math.abs(Math.sin(gallop));
  const at = { x, y, flip: to < from, scale: 0.95 + 0.07 * lane };
  stage.put(dust, at);
  const angle = stage.isCalm ? 0 : 0.07 * Math.sin(2 * gallop) * Math.sign(from - to);
  stage.put(ANIMALS[kind], { ...at, y: y - 20 * hop, angle, variant: hop > 0.6 ? 1 : -1 });
}

/** The herd lines up to be counted off, one by one. */
function drawRollCall(stage: Stage, { view: { counted, lowest }, round, since, timeMs }: Now): void {
  const gap = Math.min(150, 1180 / ((lowest ?? 0) + 3));
  for (let index = 0; index < counted; index++) {
    // Laid out for the most that there could be, so that the first to arrive give nothing away.
    const x = TRACK.x + (index - ((lowest ?? 0) + 2) / 2) * gap;
    const isLast = index === counted - 1;
    const hop = round.stage === "tell" && !stage.isCalm ? 10 * Math.abs(Math.sin(timeMs / 170 + index)) : 0;
    const scale = Math.min(1, gap / 125) * (isLast ? 0.6 + 0.4 * eased(since("counted") / 100) : 1);
    stage.put(ANIMALS[levelOf(round.index).kind], { x, y: 416 - hop, scale, variant: 0 });
    const isTotal = isLast && round.stage === "tell";
    stage.text(index + 1, { x, y: 298, size: 44, scale: isTotal ? 1.5 : 1, color: PALETTE[isTotal ? "sun" : "cream"] });
  }
}

function drawField(stage: Stage, now: Now): void {
  const { round, view, timeMs } = now;
  const { kind, leavers } = levelOf(round.index);
  const elapsedMs = timeMs - round.fromMs;
  for (let lane = 0; lane < LANES; lane++)
    for (const dash of view.dashes) if (dash.lane === lane) drawDash(stage, dash, elapsedMs);
  drawRollCall(stage, now);
  const raised = { rush: 1 - Math.min(1, elapsedMs / 300) ** 2, ask: 0, count: eased(elapsedMs / 900), tell: 1 };
  const y = BARN_Y - raised[round.stage] * (BARN_Y + 10 - stage.view.top);
  if (leavers && raised[round.stage] < 1) stage.put(barn, { x: TRACK.x, y });

  // The sign opens each round large, and then keeps to the corner as a reminder.
  const large = round.stage === "rush" ? 1 - eased((elapsedMs - SIGN_MS + 250) / 300) : 0;
  const sign = { x: 112 + large * (leavers ? 110 : 528), y: 80 + large * 230, scale: 0.8 + large * 0.8 };
  stage.put(signboard, sign);
  stage.put(ANIMALS[kind], { x: sign.x - 14 * sign.scale, y: sign.y + 54 * sign.scale, scale: sign.scale, variant: 0 });
}

function drawPlayers(stage: Stage, { players, seats, round, view, since, overForMs }: Now): void {
  for (const player of players) {
    const spot = spotOf(player.seat, seats);
    const guess = view.guesses.find(({ seat }) => seat === player.seat)?.guess;
    const isTold = round.stage === "tell";
    const isRight = isTold && guess === view.counted;
    const isHolding = player.hasGuessed && round.stage !== "rush" && overForMs === null;
    const verdict = isRight ? "cheer" : since("wrong", player) < 900 ? "stumble" : undefined;
    const move = overForMs === null ? verdict : undefined;
    // In a crowd a back is too little to know oneself by.
    const fromBehind = round.stage === "rush" && !isCrowd(seats);
    stage.hero(player, { ...spot, move, fromBehind, badge: player.points });
    if (!isHolding) continue;
    const scale = Math.max(0.5, spot.size / 175) * (0.5 + 0.5 * eased(since("guessed", player) / 150));
    const at = { x: spot.x + 0.24 * spot.size, y: spot.y - 0.17 * spot.size, scale };
    const side = isRight ? "right" : "front";
    stage.put(card, { ...at, variant: guess === undefined ? "back" : `${side} ${words.numeral({ count: guess })}` });
  }
}

export default defineFace(headCount, {
  howTo: [
    { move: "choice", text: words.howToCount },
    { move: "choice", text: words.howToAnswer },
  ],
  tune: ({ round }) => (round.stage === "count" ? null : levelOf(round.index).leavers ? BARN_DANCE : HOEDOWN),
  heroSize: (seats) => spotOf(0, seats).size,
  backdrop: paintFarm,
  draw(stage, now) {
    const { round, view, timeMs } = now;
    const breezeMs = stage.isCalm ? 0 : timeMs;
    if (stage.quality.scenery >= 1)
      for (const x of [200, 780]) stage.put(cloud, { x: x + breezeMs / 300, y: 40 + x / 14 });
    stage.put(sails, { ...MILL, angle: 0.4 + breezeMs / 2200 });
    drawField(stage, now);
    drawPlayers(stage, now);
    drawWinners(stage, now);
    const isTold = round.stage === "tell";
    if (view.lowest !== null && now.overForMs === null)
      stage.choices(optionsFrom(view.lowest), { y: 216, right: isTold ? view.counted - view.lowest : undefined });
    if (isTold) stage.banner(words.answer({ count: view.counted }), "good");
    else stage.banner(promptOf(round), round.stage === "rush" && levelOf(round.index).leavers ? "warn" : "plain");
    if (round.stage !== "ask") return;
    stage.clock(round.untilMs - timeMs);
    if (timeMs - round.fromMs < QUICK_MS) stage.text(words.quick(), { x: 810, y: 46, size: 32, color: PALETTE.sun });
  },
  on: {
    began(stage, { now }) {
      const { kind, leavers } = levelOf(now.round.index);
      stage.play(CALLS[kind]);
      if (leavers) stage.play(THUD);
    },
    guessed: (stage, { player, now }) => stage.play("pick", player && spotOf(player.seat, now.seats)),
    counted: (stage, { event }) => stage.play("count", { semitones: event.count }),
    right(stage, { event, player, now }) {
      if (!player) return;
      const { x, y, size } = spotOf(player.seat, now.seats);
      stage.play("coin", { x });
      stage.burst({ x, y: y - size, count: Math.ceil(24 / now.seats) });
      popGain(stage, player.seat, now.seats, event.gain);
    },
    near: (stage, { player, now }) => player && popGain(stage, player.seat, now.seats, 1),
  },
  phone({ lowest, outcome }, { round }) {
    if (lowest !== null) return { prompt: promptOf(round), choices: optionsFrom(lowest) };
    if (!outcome) return { prompt: promptOf(round), pose: { left: "down", right: "down" } };
    const { answer: count, gain, isRight } = outcome;
    if (isRight) return { prompt: words.right({ count, gain }), tone: "good", pose: { left: "up", right: "up" } };
    return gain
      ? { prompt: words.near({ count, gain }), tone: "warn", pose: SHRUG }
      : { prompt: words.answer({ count }), tone: "bad", pose: SHRUG };
  },
  buzz: { right: "good", near: "press", wrong: "bad" },
  result: (count) => words.points({ count }),
});

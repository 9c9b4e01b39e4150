import { TWIST_MS } from "@romp/shared/games/ice-floe/floe";
import iceFloe from "@romp/shared/games/ice-floe/rules";
import { words } from "@romp/shared/games/ice-floe/words";
import { defineFace, PALETTE, type Point, type Stage } from "../../kit/index.ts";
import { snowflake } from "./art.ts";
import { drawPrices, drawScores } from "./boards.ts";
import { atTheEnd, drawFish, drawSkater, drawWhale, heroSize } from "./figures.ts";
import { drawIce, isCracking } from "./ice.ts";
import { BELLOW, BOING, CRACK, DUNK, POLKA, RUMBLE, WALRUS_POLKA, WHUMP } from "./music.ts";
import { onScreen, paintPolarNight, scatter } from "./scenery.ts";
import { drawPath, drawWalrus, placeOf } from "./walrus.ts";

const SPRAY = ["#ffffff", "#bfeaff", PALETTE.sky];

function drawSnow(stage: Stage, timeMs: number): void {
  if (stage.isCalm || stage.quality.scenery < 1) return;
  const { left, top, width, height } = stage.view;
  for (let flake = 0; flake < 18; flake++) {
    const x = left + width * scatter(flake + 7) + 24 * Math.sin(timeMs / 900 + flake);
    const y = top + height * ((scatter(flake + 70) + timeMs / (9000 + 400 * flake)) % 1);
    stage.put(snowflake, { x, y, scale: 0.6 + 0.03 * flake });
  }
}

function popPoints(stage: Stage, { x, y }: Point, points: number, size: number): void {
  stage.pop(words.gain({ points }), { x, y: y - 120, size, color: PALETTE.sun });
}

export default defineFace(iceFloe, {
  howTo: [
    { move: "aim", text: words.howToSlide },
    { move: "jump", text: words.howToBarge },
  ],
  captions: { jump: words.bargeButton },
  tune: ({ timeMs }) => (timeMs < TWIST_MS ? POLKA : WALRUS_POLKA),
  heroSize,
  backdrop: paintPolarNight,
  draw(stage, now) {
    const { view, timeMs, overForMs } = now;
    const players = now.players.map((player) => atTheEnd(player, now));
    const { fish, charge } = overForMs === null ? view : { fish: [], charge: null };
    drawIce(stage, timeMs);
    if (charge) drawPath(stage, charge, timeMs);
    for (const player of players) drawWhale(stage, player, timeMs);
    const figures = [
      ...fish.map((one) => ({ y: one.y, draw: () => drawFish(stage, one, timeMs) })),
      ...players.map((player) => ({ y: player.y, draw: () => drawSkater(stage, player, now) })),
      ...(charge ? [{ y: placeOf(charge, timeMs).y, draw: () => drawWalrus(stage, charge, timeMs) }] : []),
    ];
    for (const { draw } of figures.sort((one, other) => one.y - other.y)) draw();
    drawSnow(stage, timeMs);
    drawScores(stage, now);
    if (overForMs === null) drawPrices(stage, timeMs);

    // Each is brief, since a banner hides whoever is at the far edge.
    if (timeMs < 2000) stage.banner(words.start(), "good");
    else if (isCracking(timeMs) && !isCracking(timeMs - 1000)) stage.banner(words.cracking(), "warn");
    else if (timeMs >= TWIST_MS && timeMs < TWIST_MS + 1700) stage.banner(words.walrus(), "bad");
  },
  on: {
    barged: (stage, { player, now }) => stage.play("whoosh", player && onScreen(player, now.timeMs)),
    knocked(stage, { event, player, now }) {
      if (!player) return;
      stage.play(event.isHard ? WHUMP : BOING, onScreen(player, now.timeMs));
      if (event.isHard)
        stage.burst({ ...onScreen(player, now.timeMs), colors: [PALETTE.sun, PALETTE.coral], count: 4 });
    },
    fell(stage, { player, now }) {
      if (!player) return;
      stage.play("splash", onScreen(player, now.timeMs));
      stage.burst({ ...onScreen(player, now.timeMs), colors: SPRAY, count: 12 });
    },
    dunked(stage, { event, player, now }) {
      stage.play(DUNK);
      if (player) popPoints(stage, onScreen(player, now.timeMs), event.points, 64);
    },
    fished(stage, { event, player, now }) {
      stage.play("coin", player && onScreen(player, now.timeMs));
      if (player) popPoints(stage, onScreen(player, now.timeMs), event.points, 38);
    },
    cracked: (stage) => stage.play(CRACK),
    broke(stage) {
      stage.play(RUMBLE);
      stage.shake();
    },
    bellowed: (stage) => stage.play(BELLOW),
  },
  phone: ({ isOnIce }) =>
    isOnIce ? { prompt: words.slide(), tone: "good" } : { prompt: words.swimming(), tone: "warn" },
  buzz: { knocked: "press", fell: "bad", dunked: "good" },
  result: (points) => words.points({ points }),
});

import { TWIST_MS, walrusAt } from "@romp/shared/games/ice-floe/floe";
import iceFloe from "@romp/shared/games/ice-floe/rules";
import { words } from "@romp/shared/games/ice-floe/words";
import { defineFace, PALETTE, type Point, type Stage } from "../../kit/index.ts";
import { snowflake } from "./art.ts";
import { atTheEnd, drawFish, drawPath, drawSkater, drawWalrus, heroSize } from "./figures.ts";
import { drawIce, isCracking } from "./ice.ts";
import { BELLOW, BOING, CRACK, DUNK, POLKA, RUMBLE, WALRUS_POLKA, WHUMP } from "./music.ts";
import { onScreen, paintPolarNight, scatter } from "./scenery.ts";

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

function popPoints(stage: Stage, player: Point, points: number, size: number): void {
  const { x, y } = onScreen(player);
  stage.pop(words.gain({ points }), { x, y: y - 130, size, color: PALETTE.sun });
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
    const figures = [
      ...fish.map((one) => ({ y: one.y, draw: () => drawFish(stage, one, timeMs) })),
      ...players.map((player) => ({ y: player.y, draw: () => drawSkater(stage, player, now) })),
      ...(charge ? [{ y: walrusAt(charge, timeMs).y, draw: () => drawWalrus(stage, charge, timeMs) }] : []),
    ];
    for (const { draw } of figures.sort((one, other) => one.y - other.y)) draw();
    drawSnow(stage, timeMs);

    if (timeMs < 3000) stage.banner(words.start(), "good");
    else if (isCracking(timeMs)) stage.banner(words.cracking(), "warn");
    else if (timeMs >= TWIST_MS && timeMs < TWIST_MS + 3500) stage.banner(words.walrus(), "bad");
  },
  on: {
    barged: (stage, { player }) => stage.play("whoosh", player && onScreen(player)),
    knocked(stage, { event, player }) {
      if (!player) return;
      stage.play(event.isHard ? WHUMP : BOING, onScreen(player));
      if (event.isHard) stage.burst({ ...onScreen(player), colors: [PALETTE.sun, PALETTE.coral], count: 4 });
    },
    fell(stage, { player }) {
      if (!player) return;
      stage.play("splash", onScreen(player));
      stage.burst({ ...onScreen(player), colors: SPRAY, count: 12 });
    },
    dunked(stage, { event, player }) {
      stage.play(DUNK);
      if (player) popPoints(stage, player, event.points, 64);
    },
    fished(stage, { event, player }) {
      stage.play("coin", player && onScreen(player));
      if (player) popPoints(stage, player, event.points, 38);
    },
    cracked: (stage) => stage.play(CRACK),
    broke(stage) {
      stage.play(RUMBLE);
      stage.shake();
    },
    bellowed: (stage) => stage.play(BELLOW),
  },
  phone: ({ isOnIce }) =>
    isOnIce ? { prompt: words.slide(), tone: "good" } : { prompt: words.swimming(), tone: "bad" },
  buzz: { knocked: "press", fell: "bad", dunked: "good" },
  result: (points) => words.points({ points }),
});

import { FIELD, GALE, heroSize, WORTH } from "@romp/shared/games/orchard/crop";
import orchard from "@romp/shared/games/orchard/rules";
import { words } from "@romp/shared/games/orchard/words";
import { defineFace, PALETTE } from "../../kit/index.ts";
import { JUICE } from "./art.ts";
import { drawFruit, drawMark, drawPicker, drawWasp, drawWeather, footOf } from "./figures.ts";
import { BUMP, BUZZ, DRUM_ROLL, GALE_REEL, HOEDOWN, HOWL, JACKPOT, OUCH, PLOP, SPLAT } from "./music.ts";
import { paintOrchard } from "./scenery.ts";

const BANNER_MS = 3000;
const TONES = { catch: "good", shove: "good", wasp: "warn", stung: "bad", asleep: "plain" } as const;

export default defineFace(orchard, {
  howTo: [
    { move: "aim", text: words.howToCatch },
    { move: "jump", text: words.howToJump },
    { move: "duck", text: words.howToShove },
  ],
  captions: { duck: words.shoveButton },
  tune: ({ timeMs }) => (timeMs < GALE.fromMs ? HOEDOWN : timeMs < GALE.untilMs ? GALE_REEL : DRUM_ROLL),
  heroSize,
  backdrop: paintOrchard,
  draw(stage, now) {
    const { players, view, timeMs, overForMs } = now;
    const { fruit, wasps } = overForMs === null ? view : { fruit: [], wasps: [] };
    drawWeather(stage, timeMs);
    for (const one of fruit) drawMark(stage, one, timeMs);
    const backToFront = [...players].sort((one, other) => footOf(one, now).y - footOf(other, now).y);
    for (const player of backToFront) drawPicker(stage, player, now);
    for (const one of [...fruit].sort((one, other) => WORTH[one.kind] - WORTH[other.kind]))
      drawFruit(stage, one, timeMs);
    for (const wasp of wasps) drawWasp(stage, wasp, timeMs);

    const isJustAfter = (atMs: number): boolean => timeMs >= atMs && timeMs < atMs + BANNER_MS;
    if (isJustAfter(0)) stage.banner(words.catch(), "good");
    else if (isJustAfter(GALE.fromMs)) stage.banner(words.gale(), "plain");
    else if (isJustAfter(GALE.untilMs)) stage.banner(words.giant(), "plain");
  },
  on: {
    caught(stage, { event: { kind }, player, now }) {
      if (!player) return;
      const points = WORTH[kind];
      const isPrize = points >= WORTH.golden;
      const at = { x: player.x, y: FIELD.groundY - player.lift - heroSize(now.seats) - 30 };
      stage.play(isPrize ? JACKPOT : PLOP, { x: at.x, semitones: kind === "pear" ? 5 : 0 });
      // Beside the hero, since above the basket it would label the next fruit to fall.
      const beside = { x: at.x + 0.42 * heroSize(now.seats), y: at.y + 0.85 * heroSize(now.seats) };
      stage.pop(words.gain({ points }), { ...beside, size: 36 + 5 * points, color: PALETTE.sun });
      if (isPrize) stage.burst({ ...at, count: 3 * points });
      if (kind === "giant") stage.shake();
    },
    splatted(stage, { event: { x, kind } }) {
      stage.play(SPLAT, { x });
      stage.burst({ x, y: FIELD.groundY, colors: [JUICE[kind]], count: 3 + 2 * WORTH[kind] });
    },
    jumped: (stage, { player }) => stage.play("jump", { x: player?.x }),
    heaved: (stage, { player }) => stage.play("whoosh", { x: player?.x }),
    shoved: (stage, { player }) => stage.play(BUMP, { x: player?.x }),
    stung(stage, { player }) {
      if (!player) return;
      stage.play(OUCH, { x: player.x });
      stage.pop(words.stung(), { x: player.x, y: FIELD.groundY - 200, color: PALETTE.coral });
    },
    buzzed: (stage, { event }) => stage.play(BUZZ, { x: 640 - 600 * event.heading }),
    gusted(stage) {
      stage.play(HOWL);
      stage.shake();
    },
  },
  phone: (call) => ({ prompt: words[call](), tone: TONES[call] }),
  buzz: { caught: "good", shoved: "press", stung: "bad" },
  result: (points) => words.points({ points }),
});

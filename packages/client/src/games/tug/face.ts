import { isHeave, tug, WIN_M } from "@romp/shared/games/tug/tug";
import { words } from "@romp/shared/games/tug/words";
import { defineFace, oval, PALETTE, picture, slab } from "../../kit/index.ts";

const [MIDDLE, GROUND, METRE] = [640, 620, 44];
const TONES = { wait: "plain", early: "bad", heave: "warn", yanked: "good" } as const;

const mark = picture(64, (pen) => pen.solid(slab(0, 0, 7, 58, 6), PALETTE.cream));
const rope = picture({ left: -510, top: -16, width: 1020, height: 86 }, (pen) => {
  pen.tube("M-490 0H490", 11, "#e0b070");
  for (let x = -480; x < 480; x += 16) pen.line(`M${x} 4l8 -8`, 2.5, "#9a6a38");
  pen.solid("M-24 -6H24L0 62Z", PALETTE.sun);
});
const sandbag = picture(144, (pen) => {
  pen.solid("M-14 -112L-26 -138H26L14 -112Z", "#c9a26b");
  pen.solid(oval(0, -58, 66, 60), "#c9a26b");
  pen.letters(words.weight(), 0, -54, 34, PALETTE.cream);
});

export default defineFace(tug, {
  howTo: [
    { move: "run", text: words.pull },
    { move: "jump", text: words.howToHeave },
  ],
  heroSize: () => 190,
  draw(stage, { players, game, timeMs }) {
    const middle = MIDDLE + game.rope * METRE;
    for (const side of [-1, 1]) stage.put(mark, { x: MIDDLE + side * WIN_M * METRE, y: GROUND + 10 });
    for (const player of players) {
      const behind = Math.floor(player.seat / 2);
      const x = middle + player.side * (170 + 96 * behind);
      stage.hero(player, {
        x,
        y: GROUND,
        angle: 0.3 * player.side * player.effort,
        tag: behind % 2 ? "above" : "below",
      });
      if (player.cue === "early") stage.text(words.tooEarly(), { x, y: GROUND - 120, size: 26, color: PALETTE.coral });
    }
    stage.put(rope, { x: middle, y: GROUND - 58 });
    const emptySide = [-1, 1].find((side) => !players.some((player) => player.side === side));
    if (emptySide) stage.put(sandbag, { x: middle + 440 * emptySide, y: GROUND });
    if (isHeave(timeMs)) stage.banner(words.heave(), "warn");
    else stage.banner(words.pull());
  },
  on: { yank: (stage) => stage.play("boost") },
  phone: (cue) => ({ prompt: words[cue](), tone: TONES[cue] }),
  buzz: { yank: "good" },
});

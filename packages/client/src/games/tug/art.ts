import { words } from "@romp/shared/games/tug/words";
import { teamOf } from "@romp/shared/kit/index";
import { oval, PALETTE, picture } from "../../kit/index.ts";

const MUD = "#7a4a2c";

/** A team's winning line, painted on the boards and slanting as they do. */
export const mark = picture({ left: -70, top: -100, width: 140, height: 160 }, (pen, team: number) => {
  const { color, emblem } = teamOf(team);
  const paint = (): void => {
    pen.trim("M-32-74h17L22 52H-1Z", color, 2.5);
    pen.trim(oval(-26, -80, 27, 15), color, 2.5);
    pen.at(-43, -90, 0, () => pen.flat(emblem, PALETTE.ink), 1.4, 0.82);
  };
  pen.at(0, 0, 0, paint, team ? 1 : -1);
});

export const puddle = picture({ left: -120, top: -44, width: 240, height: 92 }, (pen) => {
  pen.solid("M-104 0Q-110-26-58-26Q-20-42 30-30Q104-34 100-6Q122 22 62 26Q20 44-30 30Q-112 32-104 0Z", MUD, () => {
    pen.line(`${oval(-8, 0, 56, 13)}M58-16q18 0 24 6`, 3.5, "#b98456");
  });
  pen.trim(oval(-84, 38, 11, 4) + oval(84, -37, 9, 3.5), MUD, 2.5);
});

export const splat = picture(40, (pen) =>
  pen.trim(`M-30 0Q-34-20-14-14Q0-30 12-14Q36-18 28 2Q30 26 16 14Q8 38-2 16Q-28 28-30 0Z${oval(24, -28, 5)}`, MUD, 3),
);

export const dust = picture(42, (pen) => pen.flat(oval(-18, 4, 18) + oval(4, -8, 23) + oval(24, 6, 15), "#ffe9c8"));

export const rope = picture({ left: -510, top: -16, width: 1020, height: 86 }, (pen) => {
  pen.tube("M-490 0H490", 11, "#e0b070");
  for (let x = -480; x < 480; x += 16) pen.line(`M${x} 4l8 -8`, 2.5, "#9a6a38");
  pen.solid("M-24 -6H24L0 52Z", PALETTE.coral);
});

export const sandbag = picture(144, (pen) => {
  pen.solid("M-14 -112L-26 -138H26L14 -112Z", "#c9a26b");
  pen.solid(oval(0, -58, 66, 60), "#c9a26b");
  pen.letters(words.weight(), 0, -54, 34, PALETTE.cream);
});

export const cross = picture(52, (pen) => pen.tube("M-38-38L38 38M38-38L-38 38", 11, PALETTE.coral));

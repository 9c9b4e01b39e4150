import { oval, PALETTE, picture, slab } from "../../kit/index.ts";
import { festive } from "./street.ts";

const { ink, cream, sun, coral, sky, night } = PALETTE;
const STAR = "M0-13l4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1Z";

export const BALL_RADIUS = 46;

export const pinata = picture(70, (pen) => {
  for (let spike = 0; spike < 7; spike++)
    pen.at(0, 0, (2 * Math.PI * spike) / 7, () => pen.trim("M-16-32L0-66 16-32Z", festive(spike)));
  pen.solid(oval(0, 0, 40), "#b48cff");
  pen.letters("?", 0, 3, 58, cream);
});

/** About its foot, so that it can be squashed. */
export const bigDrum = picture({ left: -96, top: -100, width: 192, height: 124 }, (pen) => {
  pen.solid("M-88-72V-2Q0 34 88-2V-72Z", coral, () =>
    pen.line("M-88-60l22 62 22-52 22 60 22-56 22 56 22-60 22 52 22-62", 5, cream),
  );
  pen.tube("M-88-2Q0 32 88-2", 6, sun);
  pen.trim(oval(0, -72, 90, 22), sun, 4.5);
  pen.trim(oval(0, -73, 76, 15), cream);
});

export const target = picture(72, (pen) => {
  pen.flat(oval(0, 0, 58), "#33266bbb");
  pen.tube(oval(0, 0, 58), 8, "#ffffff");
});

export const splash = picture(112, (pen) => {
  for (let ray = 0; ray < 10; ray++) pen.at(0, 0, (ray * Math.PI) / 5, () => pen.trim("M-18-66L0-106 18-66Z", sun));
});

/** The band's leader, about its feet. */
export const toucan = picture({ left: -100, top: -270, width: 250, height: 280 }, (pen) => {
  for (const plume of [-2, 2, -1, 1, 0])
    pen.at(-8, -180, 0.35 * plume - 0.2, () => pen.trim("M0 0Q-26-56 0-84Q26-56 0 0Z", festive(plume + 2)));
  pen.trim("M-30-60L-92-20-70-12-62 0-16-34Z", sky);
  pen.tube("M-14-30V-2h16M16-30V-2h16", 6, "#ff8a4a");
  pen.solid("M-44-150a44 44 0 0 1 88 0Q66-30 0-26T-44-150Z", night, () => pen.flat(oval(24, -128, 34, 56), cream));
  pen.solid("M34-178Q130-196 142-130Q90-142 38-132Z", "#ffa52e", () => pen.flat(oval(140, -150, 26, 44), coral), 4);
  pen.line("M38-150Q90-158 138-134", 3);
  pen.trim(oval(14, -160, 13), sky, 3);
  pen.flat(oval(16, -160, 6), ink);
  pen.trim("M26-104l-20-11v22l40-22v22Z", coral, 3);
});

/** A wing and its beater, about the shoulder. */
export const beater = picture({ left: -24, top: -30, width: 190, height: 60 }, (pen) => {
  pen.tube("M50 0H136", 6, "#c9834f");
  pen.trim(oval(140, 0, 18), "#ff5fa2");
  pen.solid("M-16 0Q-10-30 74-6Q80 4 66 10Q-6 34-16 0Z", "#4b3a94", undefined, 4);
});

/** A dancer's tail, which gains feathers with their streak. */
export const feathers = picture({ left: -130, top: -135, width: 260, height: 175 }, (pen, pairs: number) => {
  for (let pair = pairs; pair >= 0; pair--) {
    const paintFeather = (): void => {
      pen.trim("M0 0Q-38-92 0-128Q38-92 0 0Z", festive(pair), 3);
      pen.trim(oval(0, -98, 7, 10), cream, 2);
    };
    pen.pair(() => pen.at(0, 0, 0.38 * pair, paintFeather));
  }
});

/** How near the beat a move was. None is a miss. */
export const stars = picture({ left: -54, top: -20, width: 108, height: 40 }, (pen, count: number) => {
  pen.flat(slab(0, 0, 15 * Math.max(1, count) + 7, 19, 19), ink);
  if (count === 0) return pen.tube("M-9-9L9 9M9-9L-9 9", 6, coral);
  for (let star = 0; star < count; star++) pen.at(30 * star - 15 * (count - 1), 0, 0, () => pen.trim(STAR, sun, 3));
});

export const confetti = picture(9, (pen, color: number) => pen.flat(slab(0, 0, 8, 4, 1), festive(color)));

export const balloons = picture({ left: -56, top: -70, width: 112, height: 160 }, (pen) => {
  for (const [index, x] of [-28, 28, 0].entries()) {
    pen.line(`M${x} 0L0 86`, 2);
    pen.solid(oval(x, x ? -14 : -36, 24, 29), festive(2 * index), undefined, 4);
  }
});

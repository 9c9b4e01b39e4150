import { oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";
import { GOLD, OAK, VELVET } from "./scenery.ts";

const { ink, cream, sun } = PALETTE;
const TOMATO = "#ff4438";

export const envelope = picture(50, (pen) => {
  pen.solid(slab(0, 0, 42, 28, 6), cream, undefined, 4);
  pen.line("M-40-24L0 6 40-24", 3.5);
  pen.trim(oval(0, 4, 14), VELVET);
  pen.flat(oval(0, 4, 6), GOLD);
});

/** A vote. */
export const tomato = picture(34, (pen) => {
  pen.solid(oval(0, 2, 27, 23), TOMATO, undefined, 4);
  pen.trim("M0-28L4-20 17-22 9-14 12-6 0-12-12-6-9-14-17-22-4-20Z", "#58b84e", 3);
});

export const splat = picture(40, (pen) => {
  pen.trim(
    "M-8-16Q-6-38 6-18Q30-32 20-8Q42 0 20 8Q28 28 10 18Q4 46-4 18Q-28 32-18 8Q-42-2-18-8Q-28-28-8-16Z",
    TOMATO,
    3,
  );
  pen.flat(oval(-5, -3, 2, 4) + oval(6, 3, 2, 4) + oval(-3, 8, 3, 2), sun);
});

export const rose = picture(40, (pen) => {
  pen.tube("M0 0V32M0 20l10-6", 3, "#58b84e");
  pen.trim(oval(0, -8, 14), "#ff5d8f");
  pen.line("M-6-8a6 6 0 1 1 6 6", 2.5);
});

/** The winner's. Its top is at the origin. */
export const podium = picture({ left: -120, top: -22, width: 240, height: 110 }, (pen) => {
  pen.solid("M-110 0V62Q0 96 110 62V0Z", VELVET, () =>
    pen.line("M-110 14l27 56 28-46 27 56 28-52 28 52 27-56 28 46 27-56", 5, GOLD),
  );
  pen.trim(oval(0, 0, 110, 17), GOLD, 4.5);
});

/** Flown in behind the suspects, for those who are not among them. */
export const gallery = picture({ left: -250, top: -200, width: 500, height: 250 }, (pen) => {
  pen.line("M-236-196V0M236-196V0", 4, GOLD);
  pen.solid(slab(0, 18, 244, 22, 12), VELVET, () => pen.line("M-250 32H250", 5, GOLD));
});

/** Holds up a bluffer who gets away. The knot is at the origin. */
export const balloons = picture({ left: -90, top: -180, width: 180, height: 186 }, (pen) => {
  for (const [x, y, color] of [
    [-48, -112, PALETTE.mint],
    [48, -112, PALETTE.sky],
    [0, -134, sun],
  ] as const) {
    pen.line(`M0 0L${x} ${y}`, 3);
    pen.solid(oval(x, y, 33, 39), color);
  }
});

export const mask = picture(76, (pen) => {
  pen.trim("M52-10l20-14-4 20 4 18-20-8Z", VELVET);
  pen.trim("M0-14Q34-40 60-14 58 30 18 24L0 10-18 24Q-58 30-60-14-34-40 0-14Z", ink);
  pen.line("M0-14Q34-40 60-14 58 30 18 24L0 10-18 24Q-58 30-60-14-34-40 0-14Z", 3, cream);
  pen.pair(() => pen.flat("M14 4Q26-18 46-8 40 14 14 4Z", "#fff"));
});

export const cage = picture({ left: -110, top: -270, width: 220, height: 290 }, (pen) => {
  for (const x of [-92, -46, 0, 46, 92]) pen.tube(`M${x} 0V-170Q${x} -240 0-246`, 4, "#cfd6ea");
  pen.tube("M-96 2H96M-94-176H94", 8, "#9aa4c4");
  pen.trim(oval(0, -252, 11), GOLD);
});

/** A television with someone posing on it. */
function paintScreen(pen: Pen): void {
  pen.tube("M-20 46H20M0 34V46", 5, OAK);
  pen.trim(slab(0, 0, 52, 36, 8), PALETTE.sky, 5);
  pen.line(`${oval(0, -15, 6)}M0-8V12l-9 14m9-14l9 14M-20-22L0-2H24`, 5);
}

const PHONE_BOX = { left: -130, top: -100, width: 260, height: 200 };

/** On the bluffer's phone: wear the mask, and watch the big screen. */
export const bluffCard = picture(PHONE_BOX, (pen) => {
  pen.at(-4, -44, 0, () => mask.paint(pen, undefined), 1.45);
  pen.pair(() => pen.flat(oval(40, -44, 7), ink));
  pen.line("M-40 8l10 12M32 8l-10 12", 4);
  pen.at(-4, 54, 0, () => paintScreen(pen), 0.8);
});

/** On everyone else's, until their pose comes. About as dark as the mask, so that no phone's glow tells. */
export const waitCard = picture(PHONE_BOX, (pen) => {
  pen.solid(slab(0, 0, 78, 52, 10), "#6a4fc0");
  pen.line("M-74-46L0 10 74-46");
  pen.trim(oval(0, 8, 22), GOLD);
});

export const tomatoCard = picture(PHONE_BOX, (pen) => pen.at(0, 0, 0, () => tomato.paint(pen, undefined), 2.4));

/** The two parts, each as what a phone shows and what to do then. Heroes are drawn over its gaps. */
export const programme = picture({ left: -400, top: -66, width: 800, height: 132 }, (pen) => {
  for (const x of [-200, 200]) {
    pen.trim(slab(x, 0, 186, 58, 22), cream, 5);
    pen.trim(slab(x - 116, 0, 38, 50, 10), ink);
    pen.flat(slab(x - 116, 0, 32, 42, 5), "#fff");
    pen.line(`M${x - 64} 0h34m-13-13l13 13-13 13`, 7);
  }
  pen.at(82, 0, 0, () => mask.paint(pen, undefined), 0.48);
  pen.at(326, -4, 0, () => paintScreen(pen), 0.9);
});

/** One of the audience, from behind. The variant picks its ears. */
export const spectator = picture({ left: -50, top: -76, width: 100, height: 200 }, (pen, kind: number) => {
  const color = ["#6b4aa8", "#7d4a9c", "#54479e"][kind] ?? ink;
  const ears = [oval(13, -46, 8, 24), oval(22, -22, 12), "M6-24L28-44 28-8Z"][kind] ?? "";
  pen.pair(() => pen.trim(ears, color));
  pen.trim(slab(0, 70, 40, 52, 36), color);
  pen.trim(oval(0, 0, 29, 27), color);
});

/** The inspector, who watches from a swing above the stage. The variant is where its eyes are turned. */
export const owl = picture({ left: -70, top: -20, width: 140, height: 230 }, (pen, glance: number) => {
  pen.line("M-52-16V190M52-16V190", 4, GOLD);
  pen.solid(oval(0, 140, 42, 48), "#a9774f", () => pen.flat(oval(0, 168, 26, 28), "#f3dfb8"));
  pen.pair((side) => {
    pen.trim(oval(18, 126, 17), "#fff");
    pen.flat(oval(18 + 7 * glance * side, 130, 7), ink);
  });
  pen.trim("M-7 138H7L0 153Z", sun, 3);
  pen.solid("M-56 112q10-12 18-12q4-32 38-32t38 32q8 0 18 12Z", "#d8b56c", () =>
    pen.line("M-18 60v60M0 60v60M18 60v60M-50 86H50M-50 100H50", 3, "#a9774f"),
  );
  pen.tube("M-56 191H56", 6, OAK);
  pen.pair(() => pen.trim(oval(14, 187, 9, 6), sun, 3));
});

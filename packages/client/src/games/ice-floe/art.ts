import { oval, PALETTE, picture } from "../../kit/index.ts";

const { ink, cream, sun, coral } = PALETTE;
/** The radius that a ring is painted at. */
export const RING_ART = 50;
const RING_BOX = { left: -60, top: -46, width: 120, height: 72 };

/** A rubber ring comes in two halves, for a hero to sit between. The variant is its colour. */
export const ringBack = picture(RING_BOX, (pen, color: string) => {
  pen.flat(oval(0, 4, 54, 19), "#241a4a33");
  pen.solid(oval(0, -14, 52, 27), color, undefined, 4);
  pen.trim(oval(0, -21, 32, 12), "#4b3a94");
});

export const ringFront = picture(RING_BOX, (pen, color: string) => {
  const stripes = (): void => pen.pair(() => pen.flat("M12-14L16 18 38 12 24-18Z", cream));
  pen.solid("M-52-14A52 27 0 0 0 52-14Q48-30 32-21A32 12 0 0 1-32-21Q-48-30-52-14Z", color, stripes, 4);
});

/** On the ring of whoever can barge. */
export const bolt = picture(20, (pen) => pen.trim("M5-16L-11 3H-2L-5 16 11-4H2Z", sun, 3));

/** About whoever has just landed, and cannot be touched yet. */
export const bubble = picture(80, (pen) => {
  pen.line(`${oval(0, 0, 74)}M-54-22A58 58 0 0 1-22-54`, 5, "#3aa6f0");
});

export const whack = picture(50, (pen) => {
  pen.trim("M0-44L10-18 36-30 22-4 45 10 17 16 20 42-2 22-24 38-20 12-45 0-19-10-26-36-7-21Z", sun);
  pen.flat(oval(0, 0, 12), "#fff");
});

export const ripple = picture({ left: -76, top: -26, width: 152, height: 56 }, (pen) => {
  pen.flat(oval(0, 0, 66, 20), "#5fb4ea");
  pen.line(oval(0, 0, 68, 21), 5, "#d6f0ff");
});

export const fish = picture(46, (pen, kind: "plain" | "golden") => {
  const color = kind === "plain" ? "#ff8f70" : sun;
  pen.trim("M16 0L40-17Q33 0 40 17ZM-10-14Q4-30 12-10Z", kind === "plain" ? coral : "#ffa53e");
  pen.solid("M-36 0Q-10-32 24 0Q-10 32-36 0Z", color, () => pen.line("M-10-9q7 9 0 18M2-7q5 7 0 14", 2.5), 4);
  pen.trim(oval(-21, -3, 5.5), "#fff", 2);
  pen.flat(oval(-22, -3, 2.5), ink);
});

export const spot = picture({ left: -34, top: -12, width: 68, height: 24 }, (pen) =>
  pen.flat(oval(0, 0, 32, 10), "#241a4a33"),
);

/** It faces right, on its belly. */
export const walrus = picture({ left: -170, top: -140, width: 290, height: 180 }, (pen) => {
  const hide = "#b5795c";
  pen.solid("M-104-22L-158-62Q-146-26-162 0L-104 2Z", "#8f5a48");
  pen.solid(
    "M-122-12Q-92-100 10-104Q92-104 88-24Q86 22 0 20Q-110 22-122-12Z",
    hide,
    () => pen.line("M-34-92q-18 26-12 50M-60-76q-12 18-9 34", 3.5, "#7c4a3c"),
    10,
  );
  pen.solid("M-6-18Q-20 22-54 28Q4 40 22-4Z", "#8f5a48");
  pen.solid(oval(52, -78, 54, 50), hide);
  pen.at(60, -70, 0, () => {
    pen.pair(() => {
      pen.trim("M9 18Q10 60 22 84Q32 54 28 16Z", cream);
      pen.trim(oval(19, -22, 10, 11), "#fff", 3);
      pen.flat(oval(17, -20, 5), ink);
      pen.line("M6-31L32-41", 7);
      pen.solid(oval(19, 10, 24, 18), "#f0c9a0", undefined, 4);
      pen.line("M18 8h.1M28 6h.1M25 16h.1", 4);
    });
    pen.trim(oval(0, -4, 11, 7), ink);
  });
});

/** A road sign with a walrus on it, standing on its origin. */
export const warning = picture({ left: -46, top: -76, width: 92, height: 84 }, (pen) => {
  pen.tube("M0-66L36-2H-36Z", 5, coral);
  pen.flat("M0-59L30-6H-30Z", cream);
  pen.flat(oval(0, -31, 11, 10), ink);
  pen.pair(() => {
    pen.flat(`${oval(6, -25, 8, 6)}M3-22L7-7 10-22Z`, ink);
    pen.flat(oval(4, -34, 2), cream);
  });
});

/** The whale that blows swimmers back, and its spout. Both stand on the waterline. */
export const whale = picture({ left: -80, top: -60, width: 190, height: 76 }, (pen) => {
  pen.solid("M58 2Q76-8 76-26Q58-34 60-50Q76-48 82-38Q90-50 104-48Q104-30 90-24Q90-4 84 4Z", "#6a7fe0", undefined, 4);
  pen.solid("M-68 2Q-64-50-6-48Q46-46 60 2Q0 14-68 2Z", "#6a7fe0");
  pen.line("M-42-20q6-9 12 0M-62-8q16 10 32 2", 3.5);
  pen.line("M-74 4q18 10 36 4q18 8 36 0q18 8 36 0q26 4 58-4", 5, "#d6f0ff");
});

export const spout = picture({ left: -56, top: -150, width: 112, height: 156 }, (pen) =>
  pen.trim(
    "M-7 0Q-8-70-22-100Q-56-92-48-120Q-40-140-20-132Q0-156 20-132Q40-140 48-120Q56-92 22-100Q8-70 7 0Z",
    "#bfeaff",
  ),
);

export const snowflake = picture(5, (pen) => pen.flat(oval(0, 0, 4), "#ffffffcc"));

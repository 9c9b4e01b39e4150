import { type Box, band, oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";

export const LAWN = { top: 300, bottom: 720, startX: 200, goalX: 930 } as const;

const [SKIN, COAT, HAIR] = ["#9fd0a0", "#7a5bd6", "#ff8a4a"];
const { ink, cream, sun, coral } = PALETTE;

function paintTopiary(pen: Pen, x: number, size: number): void {
  pen.at(
    x,
    262,
    0,
    () => {
      pen.trim(slab(0, -22, 6, 26, 2), "#8a5a3c");
      pen.solid(oval(0, -72, 42, 38), "#3f9e6b");
      pen.solid(oval(0, -122, 26, 23), "#4cb47a");
    },
    size,
  );
}

/** The giant's garden at sunset, mown in stripes that count off the way to the goal. */
export function paintGarden(pen: Pen, view: Box): void {
  pen.wash(band(view.top, 280), -40, 260, ["#5d4bb8", "#e07ab0", "#ffc98a"]);
  pen.glow(330, 215, 190, "#fff0b0");
  pen.flat(oval(330, 215, 58), "#fff4c9");
  for (let x = -2000; x < 3200; x += 520) pen.flat(oval(x, 290, 380, 95), "#a66fbf");
  for (const [x, height] of [
    [690, 120],
    [740, 165],
    [795, 135],
  ] as const) {
    pen.flat(`M${x - 24} 260v${-height}h-6l30-44 30 44h-6v${height}Z`, "#7d58b0");
    pen.flat(slab(x, 282 - height, 5, 9, 5), "#ffe9a8");
  }
  for (const [x, size] of [
    [60, 1],
    [190, 0.75],
    [520, 0.85],
    [900, 0.8],
    [1330, 1],
  ] as const)
    paintTopiary(pen, x, size);
  pen.wash(band(280), 280, 760, ["#74c46a", "#8fd873"]);
  const stripe = (LAWN.goalX - LAWN.startX) / 10;
  for (let x = LAWN.startX - 30 * stripe; x < 3200; x += 2 * stripe)
    pen.flat(`M${x} 280h${stripe}V4000H${x}Z`, "#ffffff1c");
  for (let x = view.left - 40; x < view.left + view.width + 60; x += 74) {
    pen.solid(oval(x, 266, 50, 32), "#2f8a5c", () => pen.flat(oval(x - 14, 258, 5) + oval(x + 8, 276, 4), "#ffb3d1"));
  }
  pen.line(`M${LAWN.startX} 310V4000`, 7, "#fff6e599");
  for (let row = 0; row < 60; row++) {
    pen.flat(slab(LAWN.goalX + (row % 2) * 16, 316 + 16 * row, 8, 8, 0), cream);
    pen.flat(slab(LAWN.goalX + 16 - (row % 2) * 16, 316 + 16 * row, 8, 8, 0), ink);
  }
}

export const giantBody = picture({ left: -210, top: -370, width: 420, height: 400 }, (pen, side: "back" | "front") => {
  pen.flat(oval(0, 0, 170, 24), "#241a4a44");
  pen.pair(() => {
    pen.solid(slab(58, -70, 40, 60, 14), "#5a4636");
    pen.solid("M14 4C10-52 120-56 132 4Z", "#8a4b34");
    pen.tube(side === "front" ? "M105-300Q200-235 135-170" : "M105-300Q165-250 160-160", 50, COAT);
    pen.solid(oval(side === "front" ? 132 : 160, -156, 33), SKIN);
  });
  pen.solid(
    "M-95-335Q0-365 95-335C150-240 150-130 112-98Q0-72-112-98C-150-130-150-240-95-335Z",
    COAT,
    () => {
      pen.flat(slab(0, -140, 150, 17, 0), "#5a4636");
      if (side === "back") pen.trim(slab(44, -230, 26, 24, 4), "#e07ab0");
      else pen.trim(slab(0, -140, 27, 23, 6) + oval(0, -205, 9) + oval(0, -250, 9), sun);
    },
    16,
  );
});

function paintEyes(pen: Pen, xs: number[], isWide: boolean): void {
  for (const x of xs) {
    pen.trim(oval(x, -14, 27, isWide ? 30 : 17), "#fff", 4.5);
    pen.flat(oval(x - 11, -10, 11), ink);
    pen.line(`M${x - 28} ${x < -20 ? -58 : -40}L${x + 24} ${x < -20 ? -44 : -56}`, 13, "#c85a28");
  }
}

export const giantHead = picture(165, (pen, gaze: "away" | "turning" | "looking" | "tagged") => {
  const skull = oval(0, 0, 104, 96);
  pen.pair(() => pen.solid("M92-20Q150-58 140-6T94 30Z", SKIN));
  pen.solid("M-30-84Q-44-140-8-112Q4-158 22-110Q58-132 36-80Z", HAIR);
  if (gaze === "away")
    return pen.solid(
      skull,
      SKIN,
      () => pen.trim("M-110 20l36 36 22-24 26 34 26-30 26 30 26-34 22 24 36-36V-110H-110Z", HAIR),
      12,
    );
  const hair =
    gaze === "turning"
      ? "M-60-110Q20-70 10-10L44 6 30 50 70 52 74 110H120V-110Z"
      : "M-110-30Q-40-92 0-70Q40-92 110-30V-110H-110Z";
  pen.solid(skull, SKIN, () => pen.trim(hair, HAIR), 12);
  if (gaze === "turning") {
    paintEyes(pen, [-52], false);
    pen.solid(oval(-104, 20, 28, 23), "#f09a8a");
    return pen.line("M-76 62q22-8 40 2", 6);
  }
  if (gaze === "looking") paintEyes(pen, [-44, 30], true);
  else pen.line("M-64-8q20-30 40 0M14-8q20-30 40 0", 8);
  pen.solid(oval(-10, 22, 27, 21), "#f09a8a");
  if (gaze === "tagged") return pen.trim("M-50 48Q-8 116 40 48Q-6 60-50 48Z", "#7a2150", 5);
  pen.line("M-48 68Q-6 48 40 68", 7);
  pen.trim("M-38 63l6-20 12 15ZM30 63l-6-20-12 15Z", cream);
});

/** Beside whoever was seen, so that it is told by more than their wobble. */
export const eye = picture(34, (pen) => {
  pen.trim(oval(0, 0, 27), coral, 4);
  pen.trim("M-19 0Q0-21 19 0Q0 21-19 0Z", "#fff", 3);
  pen.flat(oval(0, 0, 7), ink);
});

export const plinth = picture({ left: -70, top: -22, width: 140, height: 50 }, (pen) => {
  pen.solid(slab(0, 8, 58, 13, 5), "#cfc8e0", undefined, 4);
  pen.trim(oval(0, -4, 58, 11), "#ece7f5");
});

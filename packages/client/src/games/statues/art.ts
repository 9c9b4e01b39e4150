import { type Box, band, oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";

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

/** The giant's garden at sunset, with a lawn mown in stripes. */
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
  for (let x = -2000; x < 3200; x += 150) pen.flat(`M${x} 280h75V4000H${x}Z`, "#ffffff1c");
  for (let x = view.left - 40; x < view.left + view.width + 60; x += 74) paintBush(pen, x, 266);
}

function paintBush(pen: Pen, x: number, y: number): void {
  pen.solid(oval(x, y, 50, 32), "#2f8a5c", () => pen.flat(oval(x - 14, y - 8, 5) + oval(x + 8, y + 10, 4), "#ffb3d1"));
}

/** The giant from behind the hedge, about the hedge's middle. */
export const giantBust = picture({ left: -205, top: -110, width: 410, height: 148 }, (pen, side: "back" | "front") => {
  pen.solid(
    "M-150 10Q-150-100 0-100T150 10Z",
    COAT,
    () => side === "back" && pen.line("M-60-100L40 20M60-100L-40 20", 16, "#5a4636"),
  );
  for (const x of [-148, -74, 0, 74, 148]) paintBush(pen, x, 0);
  if (side === "front")
    pen.pair(() => pen.solid(oval(120, -24, 32, 24), SKIN, () => pen.line("M110-22v22m20-22v22", 4)));
});

/** Puffs from the giant's ears, once it is suspicious. */
export const steam = picture({ left: -190, top: -110, width: 380, height: 90 }, (pen) =>
  pen.pair(() => {
    pen.trim(oval(132, -48, 12), cream);
    pen.trim(oval(158, -76, 22), cream);
  }),
);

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
      if (side === "back") pen.line("M-70-345L60-150M70-345L-60-150", 20, "#5a4636");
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
      () => {
        pen.trim("M-110-10Q-90 34-62 6Q-40 52-14 18Q16 56 38 14Q66 44 78 2Q100 22 110-10V-110H-110Z", HAIR);
        pen.line("M8-48a9 9 0 1 0-14 6a22 22 0 1 0-12-34", 5);
      },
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

/** On whoever was seen, so that it is told by more than their wobble. */
export const eye = picture(34, (pen) => {
  pen.trim(oval(0, 0, 27), coral, 4);
  pen.trim("M-19 0Q0-21 19 0Q0 21-19 0Z", "#fff", 3);
  pen.flat(oval(0, 0, 7), ink);
});

export const plinth = picture({ left: -70, top: -22, width: 140, height: 50 }, (pen) => {
  pen.trim(slab(0, 20, 62, 6, 2), "#b9b1d0");
  pen.solid(slab(0, 8, 50, 10, 0), "#cfc8e0", undefined, 4);
  pen.trim(slab(0, -4, 60, 7, 2), "#ece7f5");
});

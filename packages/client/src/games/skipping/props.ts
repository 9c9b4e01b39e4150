import { oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";

const { ink, cream, sun, sky } = PALETTE;
export const SHELL = "#ff7058";
export const FLAVOURS = ["#ff9ec6", "#a4f0c8", "#a9714b", "#fff3b8"] as const;

/** It stands on a rock, and faces right. A sly one has pulled its sunglasses down. */
export const crab = picture({ left: -100, top: -140, width: 200, height: 300 }, (pen, mood: "merry" | "sly") => {
  pen.flat(oval(0, 140, 92, 14), "#241a4a33");
  pen.solid("M-80 140Q-92 60-48 44H44Q90 64 82 140Q0 152-80 140Z", "#a9a3c8", () =>
    pen.flat(oval(-34, 104, 13, 8) + oval(32, 84, 9, 6) + oval(24, 122, 15, 8), "#8d86b4"),
  );
  pen.pair(() => {
    pen.tube("M40 10Q76 8 72 48M26 20Q52 26 48 52", 7, SHELL);
    pen.tube("M20-30L24-62", 8, SHELL);
  });
  pen.solid(oval(0, -4, 60, 42), SHELL, () => pen.flat(oval(0, 36, 44, 18), "#ffc9a8"));
  for (const x of [-24, 24]) {
    pen.trim(oval(x, -74, 18), "#fff", 4);
    pen.flat(oval(x + 6, -73, 8), ink);
  }
  if (mood === "sly") {
    pen.trim("M-48-88H48V-74Q44-54 24-54T2-74H-2Q-4-54-24-54T-48-74Z", ink);
    pen.line("M-34-68l10-12M16-68l10-12", 3, "#fff");
    pen.line("M-18 2Q10 10 28-12", 5);
  } else pen.trim("M-20-10Q4 28 28-10Z", "#7a2150", 4);
  pen.at(-4, -94, -0.12, () => {
    pen.solid("M-28 0Q-28-36 0-36T28 0Z", sun, () => pen.flat(slab(0, -8, 30, 6, 0), sky), 4);
    pen.trim(oval(0, 0, 52, 7), sun);
  });
});

export const claw = picture(42, (pen) =>
  pen.solid("M-24 0C-24-34 22-36 32-8L4 0 30 10C18 34-24 30-24 0Z", SHELL, undefined, 5),
);

export const pennant = picture(44, (pen, color: string) => pen.trim("M-20 0H20L0 40Z", color, 3.5));

function paintScoop(pen: Pen, index: number): void {
  const scoop = "M-22 4C-28-34 28-34 22 4Q26 14 14 11Q8 18 0 12Q-8 18-14 11Q-26 14-22 4Z";
  pen.solid(scoop, FLAVOURS[index] ?? cream, undefined, 4);
}

/** Held at its tip. A full one has a cherry. */
export const cone = picture({ left: -34, top: -196, width: 68, height: 204 }, (pen, scoops: number) => {
  pen.solid(
    "M0 0L-20-50H20Z",
    "#f0b860",
    () => pen.line("M-20-46L8-16M-4-50L14-30M20-46L-8-16M4-50L-14-30", 2, "#b87a30"),
    3,
  );
  for (let index = 0; index < scoops; index++) pen.at(0, -58 - 30 * index, 0, () => paintScoop(pen, index));
  if (scoops === FLAVOURS.length) pen.trim(oval(2, -178, 9), "#f0304e");
});

export const splat = picture(50, (pen) => {
  pen.trim("M-42 4Q-48-8-26-8Q-18-30 0-22T24-8Q50-10 42 4Q24 16 0 10Q-26 16-42 4Z", FLAVOURS[0]);
  pen.flat(oval(-8, -12, 7, 4), cream);
});

export const ripple = picture({ left: -90, top: -20, width: 180, height: 40 }, (pen) => {
  pen.line(oval(0, 0, 82, 15), 5, "#fff");
});

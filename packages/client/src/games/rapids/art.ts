import { teamOf } from "@romp/shared/kit/index";
import { oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";
import { FOAM } from "./scenery.ts";

const { ink, cream, sun } = PALETTE;
const [WOOD, CROC] = ["#a9703f", "#58b84e"];

function paintEmblem(pen: Pen, team: number, y: number, size: number): void {
  pen.at(-size / 2, y - size / 2, 0, () => pen.flat(teamOf(team).emblem, ink), size / 24);
}

export const raft = picture({ left: -96, top: -126, width: 192, height: 266 }, (pen, team: number) => {
  const hull = "M0-112C40-96 78-66 78-20V50Q78 92 30 94H-30Q-78 92-78 50V-20C-78-66-40-96 0-112Z";
  pen.wash("M-74 60H74L90 140H-90Z", 90, 140, ["#f2feff99", "#f2feff00"]);
  pen.line(hull, 22, "#f2feffaa");
  pen.solid(hull, teamOf(team).color, () => pen.line("M-80-20H80M-80 44H80", 9, cream));
  pen.trim(slab(0, 6, 55, 64, 26), "#d9a566");
  pen.line("M-28-56V68M0-56V68M28-56V68", 3, WOOD);
  paintEmblem(pen, team, -80, 30);
});

export const marker = picture(22, (pen, team: number) => {
  pen.trim(oval(0, 0, 18), teamOf(team).color);
  paintEmblem(pen, team, 0, 22);
});

export const crown = picture(32, (pen) => pen.trim("M-22 14L-27-14-12-2 0-20 12-2 27-14 22 14Z", sun, 4));

/** Held at (0, 0), with its blade to the right. */
export const paddle = picture({ left: -22, top: -22, width: 124, height: 44 }, (pen) => {
  pen.tube("M-12 0H56", 4, "#f0c48a");
  pen.trim("M48-5L80-15Q96-14 96 0T80 15L48 5Z", PALETTE.coral, 4);
});

export const splash = picture(32, (pen) =>
  pen.flat(oval(0, 0, 19, 14) + oval(-17, 17, 7) + oval(19, 13, 6) + oval(3, 24, 5) + oval(17, -17, 4), FOAM),
);

/** Points right: the way that the raft is going. */
export const arrow = picture(36, (pen) => pen.trim("M-26-11H0V-27L30 0 0 27V11H-26Z", cream, 4.5));

export const chute = picture(62, (pen) => {
  for (const y of [-24, 16])
    pen.trim(`M0 ${y - 26}L46 ${y + 8}V${y + 28}L0 ${y - 4}L-46 ${y + 28}V${y + 8}Z`, "#c8ff7a", 3);
});

export const rock = picture(76, (pen) => {
  pen.flat(oval(0, 14, 70, 44), "#f2feffbb");
  pen.solid("M-56 18L-44-26-12-50 30-42 56-6 52 28 14 42-32 38Z", "#9a93b8", () => {
    pen.flat("M-50-20L-12-54 34-44 22-22-4-28-22-12Z", "#8fd06a");
    pen.line("M22-20L12 8 22 40M12 8L-26 14", 3, "#5b5284");
  });
});

/** It has fallen from the right bank. */
export const log = picture({ left: -134, top: -64, width: 284, height: 116 }, (pen) => {
  pen.flat(slab(2, 12, 132, 34, 30), "#f2feffbb");
  pen.tube("M20-14L-6-42", 12, WOOD);
  pen.trim("M-8-44Q-40-36-42-56Q-16-64-8-44Z", "#8fd06a", 3);
  pen.solid(slab(12, 0, 130, 28, 16), WOOD, () => pen.line("M-70-10H0M30-12H110M-40 10H50M80 8H126", 3, "#6f4429"));
  pen.trim(oval(-104, 0, 17, 27), "#f0c48a");
  pen.line(oval(-104, 0, 7, 13), 2.5, WOOD);
  pen.trim(slab(70, -28, 4, 8, 2), cream, 2.5);
  pen.trim("M54-34Q70-58 86-34Z", PALETTE.coral, 3);
});

/** Swimming to the right. */
export const croc = picture({ left: -132, top: -66, width: 264, height: 120 }, (pen, jaws: "open" | "shut") => {
  pen.flat(oval(0, 16, 128, 34), "#f2feffbb");
  for (const x of [-76, -52, -28, -4]) pen.trim(`M${x - 13} -8L${x} ${-40 - x / 9}L${x + 13} -8Z`, "#2f8a5c");
  pen.flat(jaws === "open" ? "M30 4L96-24Q84-4 100 10H30Z" : "", "#c8375a");
  pen.trim("M56 10l7-12 7 12 7-12 7 12 7-12 7 12Z", "#ffffff", 2.5);
  pen.solid("M30 8H106Q116 28 94 28H30Z", CROC);
  pen.solid("M-124-14Q-96 0-70-14Q-10-32 44-18V28Q-90 44-124-14Z", CROC);
  for (const x of [-46, 10]) pen.trim(oval(x, 32, 17, 9), CROC);
  pen.at(30, 4, jaws === "open" ? -0.42 : 0, () => {
    pen.trim("M20 0l8 14 8-14 8 14 8-14 8 14 8-14Z", "#ffffff", 2.5);
    pen.solid("M-6 2V-26Q20-30 34-20H62Q84-32 86-10Q86 2 74 2Z", CROC);
    pen.flat(oval(72, -14, 3), ink);
  });
  pen.trim(oval(28, -30, 15), "#fff9c0");
  pen.flat(oval(31, -27, 5, 8), ink);
  pen.line("M14-48L42-38", 5);
});

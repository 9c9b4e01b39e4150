import { type Box, band, oval, PALETTE, type Pen, picture, slab } from "../../kit/index.ts";

const { ink, cream, sun } = PALETTE;
const [VELVET, FOLD, GOLD, OAK] = ["#c72d52", "#961d45", "#f2b53c", "#7a4a36"];

export const SET = { top: 70, floor: 430, edge: 545 } as const;

/** From the middle of the pelmet, along its swags, and down the right-hand curtain. */
const HALF_OPENING = [
  ...Array.from({ length: 28 }, (_, step) => ({ x: 20 * step, y: 77 - 36 * (((step + 4) % 8) / 4 - 1) ** 2 })),
  { x: 558, y: 170 },
  { x: 590, y: 275 },
  { x: 628, y: 350 },
  { x: 604, y: 450 },
  { x: 598, y: SET.edge },
];
/** What goes dark. It is one flat colour, which costs little with no GPU. */
export const OPENING = [
  ...HALF_OPENING.map(({ x, y }) => ({ x: 640 + x, y })),
  ...HALF_OPENING.slice(1)
    .map(({ x, y }) => ({ x: 640 - x, y }))
    .reverse(),
];

function paintWindow(pen: Pen): void {
  const arch = "M-95 385V250a95 85 0 01190 0V385Z";
  pen.solid(arch, "#27307a", () => {
    pen.glow(36, 235, 80, "#cfe0ff");
    pen.flat(oval(36, 235, 26), "#f4f6ff");
    pen.flat("M-100 390V330l24-50 20 44 26-30 30 50 40-24 60 30v40Z", "#181c52");
  });
  pen.tube(`${arch}M0 165V385M-95 285H95`, 6, "#e9d6b0");
}

function paintPortrait(pen: Pen, x: number): void {
  pen.solid(oval(x, 255, 56, 68), GOLD);
  pen.trim(oval(x, 255, 43, 55), "#f3dfb8");
  pen.flat(`M${x - 28} 296q28-44 56 0q-28 26-56 0ZM${x - 26} 240h10v-26h32v26h10v6h-52Z`, "#5a4470");
  pen.flat(oval(x, 256, 18, 20), "#5a4470");
}

/** A theatre, with its stage dressed as the drawing room of a manor. */
export function paintTheatre(pen: Pen, view: Box): void {
  const across = (gap: number, paint: (x: number) => void): void => {
    const reach = gap * Math.ceil(view.width / 2 / gap + 1);
    for (let x = 640 - reach; x <= 640 + reach; x += gap) paint(x);
  };
  pen.wash(band(view.top, SET.floor), 60, SET.floor, ["#1d4f63", "#35868c"]);
  across(64, (x) => pen.flat(slab(x, 200, 14, 200, 0), "#ffffff10"));
  pen.trim(band(350, SET.floor), OAK);
  across(110, (x) => pen.line(slab(x, 392, 42, 22, 4), 3, "#56302a"));
  pen.at(640, 0, 0, () => {
    paintWindow(pen);
    pen.pair(() => {
      paintPortrait(pen, 370);
      pen.glow(205, 225, 85, "#ffd98a");
      pen.tube("M205 240v30q0 14-14 14", 4, GOLD);
      pen.trim("M183 242l10-34h24l10 34Z", "#fff0b8");
    });
  });
  pen.wash(band(SET.floor, SET.edge), SET.floor, SET.edge, ["#b9743f", "#eab06a"]);
  across(70, (x) => pen.line(`M${x} ${SET.floor}L${640 + 1.25 * (x - 640)} ${SET.edge}`, 2, "#8a523066"));
  pen.wash(band(SET.edge), SET.edge, 720, ["#3a2058", "#1c1238"]);
  pen.trim(band(SET.edge, SET.edge + 22), OAK);
  across(160, (x) => {
    pen.glow(x, SET.edge, 46, "#fff0a8");
    pen.trim(`M${x - 17} ${SET.edge + 14}a17 17 0 0134 0Z`, GOLD);
  });
  across(104, (x) => {
    pen.flat(oval(x + 52, 640 + 8 * Math.sin(x), 24) + oval(x + 52, 700, 40, 42), "#4b3176");
    if (Math.sin(1.7 * x) > 0) pen.flat(oval(x + 34, 614, 10, 16) + oval(x + 70, 614, 10, 16), "#4b3176");
  });
  across(104, (x) => pen.solid(slab(x, 770, 46, 90, 28), "#7d1f4a"));
  pen.at(640, 0, 0, () =>
    pen.pair(() => {
      pen.solid("M540-2000V40Q560 250 632 350Q596 450 600 545H4000V-2000Z", VELVET, () => {
        for (let x = 580; x < 1500; x += 42)
          pen.line(`M${x} -2000V40Q${x} 250 ${x + 60} 350Q${x + 36} 450 ${x + 44} 545`, 10, FOLD);
      });
      pen.tube("M630 350q50 16 110-6", 9, GOLD);
    }),
  );
  across(160, (x) => {
    pen.solid(`M${x - 80} -2000V34q80 72 160 0V-2000Z`, VELVET, () => pen.line(`M${x - 80} 0q80 66 160 0`, 8, FOLD));
    pen.tube(`M${x - 80} 34q80 72 160 0`, 5, GOLD);
  });
}

export const envelope = picture(50, (pen) => {
  pen.solid(slab(0, 0, 42, 28, 6), cream, undefined, 4);
  pen.line("M-40-24L0 6 40-24", 3.5);
  pen.trim(oval(0, 4, 14), VELVET);
  pen.print("?", 0, 5, 22, cream);
});

/** Over whoever has voted. */
export const lens = picture(44, (pen) => {
  pen.tube("M10 10l20 22", 7, OAK);
  pen.trim(oval(-6, -8, 24), GOLD, 4);
  pen.trim(oval(-6, -8, 17), "#d6f3ff", 3);
  pen.line("M-14-8l6 7 11-13", 4.5);
});

/** Holds a suspect's accusers, and points down at the suspect. The variant is how many rows of two it has. */
export const bubble = picture({ left: -70, top: -270, width: 140, height: 276 }, (pen, rows: number) => {
  const top = -26 - 58 * rows;
  pen.trim(`M0 0L-14-18H-48q-14 0-14-14V${top + 14}q0-14 14-14H48q14 0 14 14V-32q0 14-14 14H14Z`, cream, 4.5);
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

export const loot = picture(56, (pen) => {
  pen.solid("M-12-26l-12-20q24 8 48 0l-12 20Q56 10 38 38H-38Q-56 10-12-26Z", "#d9b070");
  pen.tube("M-14-25h28", 3, VELVET);
  pen.trim("M0-8l6 12 13 2-10 9 3 13-12-7-12 7 3-13-10-9 13-2Z", sun, 3);
});

export const eyes = picture(28, (pen) =>
  pen.pair(() => {
    pen.flat(oval(12, 0, 9, 12), "#fff");
    pen.flat(oval(12, 2, 4.5), ink);
  }),
);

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

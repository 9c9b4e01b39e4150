import { type Box, band, oval, type Pen, slab } from "../../kit/index.ts";

export const [VELVET, GOLD, OAK] = ["#c72d52", "#f2b53c", "#7a4a36"];
const FOLD = "#961d45";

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

/** A rising sun, ringed with bulbs. It is plain where the players stand, so that every arm shows. */
function paintBackcloth(pen: Pen): void {
  const RAYS = 24;
  for (let ray = 0; ray < RAYS; ray += 2)
    pen.at(0, 0, (2 * Math.PI * (ray + 0.5)) / RAYS, () => pen.flat("M0 0L1400-184V184Z", "#ffffff2b"));
  pen.glow(0, -20, 420, "#fff6c8");
  for (const radius of [330, 520]) {
    pen.line(oval(0, 0, radius, 0.66 * radius), 22, "#ffffff38");
    for (let turn = 0; turn <= Math.PI; turn += 46 / radius) {
      const [x, y] = [radius * Math.cos(turn), -0.66 * radius * Math.sin(turn)];
      pen.glow(x, y, 18, "#fff6c8");
      pen.flat(oval(x, y, 6), "#fffdf0");
    }
  }
}

/** A music hall. */
export function paintTheatre(pen: Pen, view: Box): void {
  const across = (gap: number, paint: (x: number) => void): void => {
    const reach = gap * Math.ceil(view.width / 2 / gap + 1);
    for (let x = 640 - reach; x <= 640 + reach; x += gap) paint(x);
  };
  pen.wash(band(view.top, SET.floor), 60, SET.floor, ["#5a4fd0", "#b06fe0", "#ffb0b8"]);
  pen.at(640, SET.floor, 0, () => paintBackcloth(pen));
  pen.trim(band(SET.floor - 12, SET.floor + 4), GOLD);
  pen.wash(band(SET.floor, SET.edge), SET.floor, SET.edge, ["#b9743f", "#eab06a"]);
  across(70, (x) => pen.line(`M${x} ${SET.floor}L${640 + 1.25 * (x - 640)} ${SET.edge}`, 2, "#8a523066"));
  pen.wash(band(SET.edge), SET.edge, 720, ["#3a2058", "#1c1238"]);
  pen.trim(band(SET.edge, SET.edge + 22), OAK);
  across(160, (x) => {
    pen.glow(x, SET.edge, 46, "#fff0a8");
    pen.trim(`M${x - 17} ${SET.edge + 14}a17 17 0 0134 0Z`, GOLD);
  });
  across(104, (x) => pen.solid(slab(x + 52, 750, 48, 90, 28), "#7d1f4a"));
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

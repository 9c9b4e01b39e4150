import { type Box, band, oval, PALETTE, type Pen, slab } from "../../kit/index.ts";

/** The big drum's skin, and the hop from each small drum to the next. */
export const DRUMS = { x: 330, y: 336, gap: 140 } as const;
export const HOP = 74;
const FESTIVE = ["#ff5fa2", PALETTE.sun, PALETTE.mint, PALETTE.sky, "#b48cff", "#ff8a4a"] as const;
export const festive = (index: number): string => FESTIVE[Math.abs(index) % FESTIVE.length] ?? PALETTE.sun;

const WALLS = ["#f9c9c0", "#fbe3a6", "#bfe8d2", "#d9c8f5", "#fdd3a8", "#bfe0f5"];
const FAR_INK = "#a8799f";

function paintOnlooker(pen: Pen, x: number, y: number, index: number): void {
  pen.line(`M${x - 17} ${y - 14}l7 20h20l7-20`, 5, "#c79a86");
  pen.flat(oval(x, y + 14, 13, 9), festive(index));
  pen.flat(oval(x, y - 3, 11), index % 4 ? "#e0ac88" : "#a9755a");
  pen.flat(`M${x - 8} ${y - 11}l8-17 8 17Z`, festive(index + 1));
  pen.line(`M${x - 4} ${y - 5}v1m8-1v1m-8 5q4 4 8 0`, 2, PALETTE.dusk);
}

function paintHouse(pen: Pen, index: number): void {
  const [x, top] = [160 * index, 92 + 26 * Math.sin(2.1 * index)];
  const gable = index % 2 ? "h30q50-62 100 0h30" : "h20v-16h30v-16h60v16h30v16h20";
  const front = `M${x} 440V${top}${gable}V440Z`;
  pen.flat(front, WALLS[Math.abs(index) % WALLS.length] ?? PALETTE.cream);
  pen.line(`${front}M${x} ${top + 10}h160`, 3, FAR_INK);
  for (const left of [x + 28, x + 96]) {
    const sill = top + 66;
    pen.flat(`M${left} ${sill}v-36a18 18 0 0 1 36 0v36Z`, "#fff6e5cc");
    if ((left + index) % 3 !== 0) paintOnlooker(pen, left + 18, sill - 22, index + left);
    pen.line(`M${left - 5} ${sill}h46v-14h-46Zm15 0v-14m16 0v14`, 2.5, `${FAR_INK}99`);
  }
}

/** A street hung with flags, and the float that carries the drums. */
export function paintStreet(pen: Pen, view: Box): void {
  const right = view.left + view.width;
  pen.wash(band(view.top, 440), -40, 160, ["#3fb4f5", "#bdeeff"]);
  for (let house = Math.floor(view.left / 160); 160 * house < right; house++) paintHouse(pen, house);
  for (let swag = Math.floor(view.left / 320); 320 * swag < right; swag++) {
    if (swag === 1 || swag === 2) continue;
    pen.line(`M${320 * swag} -14q160 90 320 0`, 2.5);
    for (let flag = 0; flag < 8; flag++) {
      const along = (flag + 0.5) / 8;
      const paintFlag = (): void => pen.trim("M-15 0H15L0 32Z", festive(flag + swag), 2.5);
      pen.at(320 * (swag + along), 180 * along * (1 - along) - 14, 0.5 - along, paintFlag);
    }
  }
  pen.wash(band(430), 430, 740, ["#57468f", "#7c68b5"]);
  for (let scrap = 0; scrap < 110; scrap++) {
    const paintScrap = (): void => pen.flat(slab(0, 0, 5, 2.5, 1), `${festive(scrap)}aa`);
    pen.at(view.left + ((scrap * 211) % view.width), 470 + ((scrap * 83) % 290), scrap, paintScrap);
  }
  for (let x = 110; x < right + 60; x += 290) {
    pen.trim(oval(x, 452, 27), PALETTE.night);
    pen.trim(oval(x, 452, 12), PALETTE.sun);
  }
  for (let frill = 0; 40 * frill < right; frill++) pen.trim(oval(30 + 40 * frill, 432, 22), festive(frill), 3);
  pen.solid(`M6 432V412q0-12 12-12H${right + 20}v32Z`, "#e8437f");
  for (let x = 40; x < right; x += 40) pen.flat(oval(x, 416, 4), PALETTE.cream);
  for (let drum = 1; DRUMS.x + DRUMS.gap * drum < right + 40; drum++) {
    const paintConga = (): void => {
      // The way that the balls hop, so that the small drums read as steps to the big one.
      for (let along = 0; along < 1; along += 0.1)
        pen.flat(oval(-DRUMS.gap * along, -46 - 4 * HOP * along * (1 - along), 4.5), FAR_INK);
      pen.solid("M-34 0Q-40 34-22 64H22Q40 34 34 0Z", "#c9834f", () => pen.line("M-40 28H40", 10, festive(drum)));
      pen.trim(oval(0, 0, 35, 10), PALETTE.cream);
    };
    pen.at(DRUMS.x + DRUMS.gap * drum, DRUMS.y, 0, paintConga);
  }
}

/** What marks out the course: flags, gates, and the fittings of a gorge. */

import { drawJetpack, oval, PALETTE, type Pen, slab } from "../../../kit/index.ts";
import { type Art, puff, sceneryIn, times } from "./art.ts";

const { coral, cream, dusk, ink, mint, night, sky, sun } = PALETTE;
const TIMBER = "#a8683f";
const fitting = sceneryIn(ink);

export function pennant(color: string): Art {
  return fitting(130, 180, (pen) => {
    pen.trim("M0-164Q30-162 60-140Q30-132 0-116Z", color, 3);
    pen.line("M0 0V-166", 8);
    pen.line("M0 0V-166", 3.5, cream);
    pen.trim(oval(0, -169, 6), sun, 3);
  });
}

/** Far taller than a bar, so that nobody ducks for it. */
function gate(color: string, sign: (pen: Pen) => void): Art {
  return {
    width: 520,
    height: 350,
    nearestM: 10,
    draw(pen) {
      const stripes = times(7, (index) => `M170 ${-index * 44}l60-24v20l-60 24Z`);
      pen.pair(() => {
        pen.solid(slab(200, -130, 13, 132, 6), cream, () => pen.flat(stripes, color));
        pen.solid(slab(200, -8, 24, 13, 6), dusk);
      });
      sign(pen);
    },
  };
}

export const finishGate = gate(coral, (pen) => {
  pen.pair(() => {
    for (const [index, color] of [mint, sun, coral].entries()) {
      pen.solid(oval(226 - 22 * index, -298 - 22 * (index % 2), 20, 24), color);
    }
  });
  const squares = times(66, (index) => {
    const row = index % 6;
    return `M${Math.floor(index / 6) * 40 + (row % 2) * 20 - 220} ${row * 20 - 300}h20v20h-20Z`;
  });
  pen.solid(slab(0, -250, 218, 40, 10), "#fff", () => pen.flat(squares, ink), 4);
  pen.solid(slab(0, -256, 132, 46, 22), coral);
  pen.letters("FINISH", 0, -253, 66, cream);
});

export const flightGate = gate(sky, (pen) => {
  pen.solid(slab(0, -256, 216, 34, 16), night);
  pen.pair(() => {
    pen.solid("M60-290Q130-322 196-312Q186-286 160-282Q160-260 130-258Q122-236 60-240Z", cream);
    pen.line("M160-282 110-278M130-258 96-260", 3.5);
  });
  pen.solid(oval(0, -268, 70), sky, undefined, 9);
  pen.at(0, -288, 0, () => drawJetpack(pen, 0, 22), 1.05);
});

export const balloons = fitting(130, 220, (pen) => {
  for (const [index, color] of [coral, sky, sun].entries()) {
    const [x, y] = [[-32, 32, 0][index] ?? 0, index === 2 ? -180 : -140];
    pen.line(`M0 0Q${x / 3} -70 ${x} ${y}`, 2);
    pen.solid(oval(x, y, 26, 31), color);
  }
});

export const beacon = fitting(50, 80, (pen) => {
  pen.solid(slab(0, -24, 8, 26, 4), dusk, undefined, 3);
  pen.glow(0, -54, 25, "#8ffcf0");
  pen.trim(oval(0, -54, 10), "#8ffcf0");
});

export const bridgePost: Art = {
  width: 30,
  height: 70,
  nearestM: 8,
  draw(pen) {
    pen.solid(slab(0, -28, 6, 34, 4), TIMBER, undefined, 3);
    pen.trim(slab(0, -46, 8, 4, 3), "#f6d596", 2.5);
  },
};

/** The far side of a gorge, which repeats sideways. `lip` is the ground that hangs over its top. */
export function cliff(stone: string, seam: string, lip: string): Art {
  return {
    width: 700,
    height: 400,
    nearestM: 18,
    tiles: true,
    draw(pen) {
      pen.flat("M-400-420H400V0H-400Z", stone);
      const stratum = (index: number): string =>
        `M-525 ${-340 + 66 * index}${times(3, () => "l90 14 110-20 150 6")}v${14 + 8 * (index % 3)}${times(3, () => "l-130 10-120-16-100 6")}Z`;
      pen.flat(times(5, stratum), seam);
      const buttress = (index: number): string => `M${index * 140 - 340} -400l44 0 18 130-24 90 30 180h-84l22-210Z`;
      pen.flat(times(5, buttress), `${ink}1c`);
      pen.wash("M-400-420H400V0H-400Z", -400, 0, [`${night}00`, `${night}70`]);
      pen.flat(`M-400-420H400V-384H350${times(11, (index) => `q-35 ${24 + 14 * (index % 2)}-70 0`)}Z`, lip);
      pen.wash("M-46-410H46L58 0H-58Z", -400, 0, ["#7fd8ff", "#e8fbff"]);
      pen.line("M-28-390V-290M-4-340V-200M24-396V-310M30-250V-110M-30-220V-80M2-150V-40", 6, "#ffffffb0");
      pen.flat(puff(0, -14, 92, 20, 11), "#fff");
      pen.flat(
        times(14, (index) => oval(index * 56 - 364, 0, 36, 9)),
        "#e8fbff",
      );
    },
  };
}

import { PALETTE } from "../../ui/palette.ts";
import { oval, type Pen, slab } from "../pen.ts";

const { sun, coral, cream, dusk, sky } = PALETTE;

/** Twin rockets about the body's centre, `spacing` from its centre line. */
export function drawJetpack(pen: Pen, phase: number, spacing: number): void {
  pen.solid(slab(0, -4, spacing, 15, 6), dusk);
  pen.pair((side) =>
    pen.at(spacing, -2, -0.12, () => {
      const length = 52 + 8 * Math.sin(4 * Math.PI * phase + side);
      const flame = (width: number, tip: number): string =>
        `M${-width / 2} 26C${-width * 1.5} 42-4 ${tip + 10} 0 ${tip + 22}C4 ${tip + 10} ${width * 1.5} 42 ${width / 2} 26Z`;
      pen.trim(flame(17, length), "#ff7a2f");
      pen.flat(flame(12, length * 0.76), sun);
      pen.flat(flame(7, length * 0.5), "#fff");
      pen.trim("M-8 16-12 29H12L8 16Z", dusk);
      const markings = (): void => {
        pen.trim("M-20-40H20V-13H-20Z", coral);
        pen.trim(oval(0, 2, 5), sky, 3);
      };
      pen.solid("M-14 14C-19-10-12-26 0-34C12-26 19-10 14 14Q13 20 0 20T-14 14Z", cream, markings, 5);
    }),
  );
}

/** Three stars circling the origin. A third of a turn brings each to the next one's place. */
export function drawDizzyStars(pen: Pen, phase: number): void {
  for (let star = 0; star < 3; star++) {
    const angle = 2 * Math.PI * (phase + star / 3);
    const draw = (): void => pen.trim("M0-14 4-5 14-4 7 3 9 13 0 8-9 13-7 3-14-4-4-5Z", sun);
    pen.at(62 * Math.cos(angle), 14 * Math.sin(angle), angle, draw, 1.05 + 0.25 * Math.sin(angle));
  }
}

/** The two loose ends of a scarf or headband, streaming to the right from a knot at (x, y). */
export function drawRibbons(pen: Pen, x: number, y: number, sway: number, color: string): void {
  for (const fan of [0.55, -0.1]) {
    const wave = 9 * sway * Math.sign(fan);
    const ribbon = `M0-4C14 ${-10 - wave} 26 ${wave - 12} 44-9L38 0 45 9C26 ${wave + 8} 14 ${6 - wave} 0 4Z`;
    pen.at(x, y, fan + 0.3 * sway, () => pen.solid(ribbon, color, undefined, 4));
  }
  pen.trim(oval(x, y, 7), color, 4);
}

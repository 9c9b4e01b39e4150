import { CROP, frameZoom } from "../../kit/index.ts";
import type { Box } from "./draw/brush.ts";

/** In FRAME's units. The strip holds the progress bar, below what a TV crops. */
const TOP_STRIP = 40;
const GAP = 4;
const MOST_IN_ONE_ROW = 3;

/** Splits a screen into whole-pixel panes that leave no cell empty. A chase view needs height more than width. */
export function layOutPanes(count: number, width: number, height: number): Box[] {
  const unit = frameZoom(width, height);
  const [top, gap] = [Math.round(height * CROP + unit * TOP_STRIP), Math.max(2, Math.round(unit * GAP))];
  const upright = height > width;
  const rows = upright ? Math.ceil(count / (count > 3 ? 2 : 1)) : count > MOST_IN_ONE_ROW ? 2 : 1;
  const cut = (from: number, to: number, parts: number, part: number): [number, number] => {
    const edge = (index: number): number => from + Math.round(((to + gap - from) * index) / parts);
    return [edge(part), edge(part + 1) - edge(part) - gap];
  };
  return Array.from({ length: rows }, (_, row) => {
    const columns = Math.ceil((count - row) / rows);
    const [y, paneHeight] = cut(top, height, rows, row);
    return Array.from({ length: columns }, (_, column): Box => {
      const [x, paneWidth] = cut(0, width, columns, column);
      return { x, y, width: paneWidth, height: paneHeight };
    });
  }).flat();
}

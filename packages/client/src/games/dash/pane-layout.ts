import type { Box } from "./draw/brush.ts";

/** Shares of the screen's height. The strip along the top holds the progress bar. */
const TOP_STRIP = 2.5 / 45;
const GAP = 0.25 / 45;
const MOST_IN_ONE_ROW = 3;

/** Splits a screen into whole-pixel panes that leave no cell empty. A chase view needs height more than width. */
export function layOutPanes(count: number, width: number, height: number): Box[] {
  const unit = Math.min(height, (width * 9) / 16);
  const [top, gap] = [Math.round(unit * TOP_STRIP), Math.max(2, Math.round(unit * GAP))];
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

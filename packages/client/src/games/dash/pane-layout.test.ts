import { expect, test } from "vitest";
import { layOutPanes } from "./pane-layout.ts";

test.for([
  [1280, 720],
  [3840, 2160],
  [1023, 767],
  [1080, 1920],
] as const)("one to eight panes fill a %i×%i screen in whole pixels, and never overlap", ([width, height]) => {
  for (let count = 1; count <= 8; count++) {
    const panes = layOutPanes(count, width, height);
    expect(panes).toHaveLength(count);
    expect(panes.reduce((area, pane) => area + pane.width * pane.height, 0) / (width * height)).toBeGreaterThan(0.87);
    for (const [index, pane] of panes.entries()) {
      expect(Object.values(pane).every(Number.isInteger)).toBe(true);
      expect(pane.x + pane.width <= width && pane.y + pane.height <= height).toBe(true);
      const overlapped = panes.slice(0, index).filter((it) => it.x + it.width > pane.x && it.y + it.height > pane.y);
      expect(overlapped).toEqual([]);
    }
  }
});

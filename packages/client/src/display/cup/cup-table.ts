import { el } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { prefersReducedMotion } from "../../ui/reduced-motion.ts";
import { type Line, standingRow, tableOf } from "../results/standing-row.ts";
import type { ScreenContext } from "../screen-context.ts";
import { movement } from "./movement.ts";
import "./cup-table.css";

/** Long enough to find one's own row. */
const MOVE_AFTER_MS = 1000;

/** The Cup's standings as they were, which then take their points and move to their new order. */
export function cupTable(context: ScreenContext, lines: readonly (Line & { points: number })[]): HTMLElement {
  const { link, sound, signal } = context;
  const rows = movement(lines).map(([line, from, to]) => ({ ...standingRow(link, line, signal), from, to }));
  const table = tableOf(rows);
  table.classList.add("cup-table");
  // Before the first round everyone is level, and a table of winners would mislead.
  const hasPast = rows.some(({ from }) => from.points > 0);
  for (const { element, show, from, to } of rows) {
    element.style.setProperty("--rows-away", String(from.row - to.row));
    show(hasPast ? from.place : to.place, from.points);
  }

  const move = (): void => {
    table.classList.add("moved");
    for (const { element, show, from, to } of rows) {
      show(to.place, to.points);
      if (hasPast && to.place < from.place) element.append(el("i", { className: "climber" }, icon("climb")));
    }
    if (rows.some(({ from, to }) => to.points > from.points)) sound.play("coin");
  };
  // Forty rows crossing two columns would be a blur.
  if (prefersReducedMotion() || table.matches(".crowded")) move();
  else setTimeout(() => signal.aborted || move(), MOVE_AFTER_MS);
  return table;
}

import { rem } from "../../kit/stage/frame.ts";
import { el } from "../../ui/dom.ts";
import type { ScreenContext } from "../screen-context.ts";
import { type Placed, podiumSteps } from "./podium-layout.ts";
import { PodiumScene } from "./podium-scene.ts";

/** Raises the podium on the canvas, and gives the numbers that go on its steps. */
export function podium(
  { canvas, signal }: ScreenContext,
  standings: readonly Placed[],
  hasTrophy = false,
): HTMLElement[] {
  void canvas.run(() => new PodiumScene(standings, hasTrophy), signal);
  return podiumSteps(standings).map(({ standing, x, topY }) =>
    el(
      "div",
      { className: "podium-place", ariaHidden: "true", style: { left: rem(x), top: rem(topY) } },
      el("b", { className: "shout" }, String(standing.place)),
    ),
  );
}

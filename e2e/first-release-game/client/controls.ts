import { runPads } from "../../controller/run-pads.ts";
import { touchKey } from "../../controller/touch-key.ts";
import { el } from "../../ui/dom.ts";
import { buzz } from "../../ui/haptics.ts";
import type { ControlsContext } from "../game-client.ts";

const GRID = { display: "grid", grid: "2fr 56px 3fr / 1fr 1fr", gap: "10px", height: "100%", "font-size": "1.3em" };

export function mountHaulControls(root: HTMLElement, { link, body, signal }: ControlsContext): void {
  const { pads, cruise } = runPads(body, signal);
  const jump = touchKey({ name: "Jump", icon: "jump", onDown: () => body.fire("jump") });
  for (const wide of [jump, cruise]) wide.style.gridColumn = "span 2";
  link.on("game:event", () => buzz("press"), signal);
  root.append(el("div", { style: GRID }, jump, cruise, ...pads));
}

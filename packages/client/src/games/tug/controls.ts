import type { Cue, TugEvent, TugView } from "@romp/shared/games/tug/tug";
import { runPads } from "../../kit/controls/run-pads.ts";
import { touchKey } from "../../kit/controls/touch-key.ts";
import { el } from "../../ui/dom.ts";
import { buzz } from "../../ui/haptics.ts";
import type { ControlsContext } from "../game-client.ts";
import "./tug.css";

const CUE_TEXT: Record<Cue, string> = {
  wait: "Wait for the call to jump",
  early: "Too early! Wait for the next call",
  heave: "Heave! Jump now!",
  yanked: "Great heave!",
};

export function mountTugControls(root: HTMLElement, { link, body, scene, signal }: ControlsContext): void {
  const { pads, cruise } = runPads(body, signal);
  const jump = touchKey({ name: "Jump", icon: "jump", onDown: () => body.fire("jump") });
  const sign = el("p", { className: "tug-cue", role: "status" });
  const show = ({ cue }: TugView): void => {
    sign.dataset.cue = cue;
    sign.textContent = CUE_TEXT[cue];
  };
  const hear = (event: TugEvent): void => {
    if (event.type === "yank") return buzz("good");
    show(event);
    if (event.cue === "early") buzz("bad");
  };
  link.on("game:event", (event) => hear(event as TugEvent), signal);
  show((scene as TugView | null) ?? { cue: "wait" });
  root.append(el("div", { className: "tug-controls" }, sign, jump, cruise, ...pads));
}

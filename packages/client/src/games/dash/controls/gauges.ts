import type { DashEvent, DashScene, RunnerStatus } from "@romp/shared/games/dash/view";
import { buzz, type ControlsContext, el, fill, icon } from "../../../kit/index.ts";
import { words } from "../words.ts";

/** Place, fuel and coins, and the race as it is felt through the phone. */
export function dashGauges({ link, scene, signal }: ControlsContext): HTMLElement {
  const place = el("strong", { className: "dash-place", hidden: link.lobby?.clock?.isTogether === true });
  const finished = el("span", { className: "dash-finished", role: "status" });
  const fuel = el("div", { className: "dash-fuel", role: "meter", ariaLabel: words.fuel() });
  const coins = el("span", { className: "dash-coins", role: "img" });
  const tank = el("div", { className: "dash-tank" }, icon("rocket"), fuel);

  const show = (status: RunnerStatus): void => {
    fill(place, words.place({ place: status.place }));
    fill(coins, String(status.coins));
    coins.ariaLabel = words.coins({ count: status.coins });
    fuel.ariaValueNow = String(Math.round(status.fuel * 100));
    fuel.style.setProperty("--fuel", String(status.fuel));
    tank.hidden = status.finishMs !== null;
    fill(finished, status.finishMs !== null && words.finished());
  };

  link.on(
    "game:event",
    (heard) => {
      const event = heard as DashEvent;
      if (event.playerId !== link.playerId) return;
      if (event.type === "status") show(event);
      else if (event.type === "clean") buzz("good");
      else if (event.type === "stumble") buzz("bad");
      else if (event.type === "finish") buzz("fanfare");
      else if (event.type === "cue" && event.kind === "gorge") buzz("attention");
    },
    signal,
  );
  show((scene as DashScene).status ?? { place: 1, fuel: 1, coins: 0, finishMs: null });
  return el("div", { className: "dash-gauges" }, place, tank, finished, coins);
}

import { HEROES, type HeroId, type Slot } from "@romp/shared/kit/index";
import { el, fill } from "../../../kit/index.ts";
import type { Cue } from "../cues.ts";
import type { Box } from "../draw/brush.ts";
import { lensPxFor } from "../draw/lens.ts";
import { raceTime } from "../race-time.ts";
import type { Racer } from "../racer.ts";
import { assistNames, words } from "../words.ts";
import { cueSign } from "./cue-sign.ts";

const FUEL_STEPS = 40;
/** Any quicker and it could not be read. */
const LEAD_EVERY_MS = 1000;

/** Returns a function that passes a value on only when it has changed, which keeps the DOM still on most frames. */
function whenChanged<Value>(show: (value: Value) => void): (value: Value) => void {
  let shown: Value | undefined;
  return (value) => {
    if (value !== shown) show(value);
    shown = value;
  };
}

/** The words and gauges over one pane. */
export class PaneHud {
  readonly element: HTMLElement;
  readonly #place = el("div", { className: "race-place outlined" });
  readonly #coins = el("div", { className: "race-coins" });
  readonly #cue = el("div", { className: "race-cue" });
  readonly #fuel = el("div", { className: "race-fuel outlined", dataset: { label: words.fuel() } }, el("i"));
  readonly #time = el("div", { className: "race-time" });
  readonly #lead = el("span", { className: "race-lead" });
  #leadDueAtMs = 0;

  readonly #showPlace = whenChanged((place: number) => {
    this.#place.dataset.place = String(place);
    const [before, after] = words.place({ place }).split(String(place));
    fill(this.#place, el("b", {}, before && el("small", {}, before), String(place), el("small", {}, after)));
  });
  readonly #showCoins = whenChanged((coins: number) => fill(this.#coins, el("i"), String(coins)));
  readonly #showLead = whenChanged((leadM: number) => {
    const say = leadM === 0 ? words.levelWithBest : leadM > 0 ? words.aheadOfBest : words.behindBest;
    this.#lead.classList.toggle("ahead", leadM > 0);
    fill(this.#lead, say({ metres: Math.abs(leadM) }));
  });
  readonly #showCue = whenChanged((cue: Cue | null) => fill(this.#cue, cue && cueSign(cue)));
  readonly #showFinished = whenChanged((finished: boolean) => this.element.classList.toggle("finished", finished));
  readonly #showFuel = whenChanged((steps: number | null) => {
    this.#fuel.hidden = steps === null;
    this.#fuel.style.setProperty("--fuel", String((steps ?? 0) / FUEL_STEPS));
  });

  constructor(heroId: HeroId, { name, assists }: Slot) {
    const badges = assists.map((assist) => el("span", { className: "race-assist" }, assistNames[assist]()));
    this.element = el(
      "section",
      { className: "race-pane", ariaLabel: name, style: { "--hero": HEROES[heroId].color } },
      el("header", {}, el("span", { className: "race-name", dir: "auto" }, name), this.#coins, ...badges, this.#lead),
      this.#place,
      this.#time,
      this.#cue,
      this.#fuel,
    );
  }

  place(box: Box, screen: { width: number; height: number }): void {
    const percent = (px: number, ofPx: number): string => `${(100 * px) / ofPx}%`;
    Object.assign(this.element.style, {
      left: percent(box.x, screen.width),
      top: percent(box.y, screen.height),
      width: percent(box.width, screen.width),
      height: percent(box.height, screen.height),
      // Text shrinks more slowly than its pane, to stay readable from a sofa.
      fontSize: `${3.9 * Math.sqrt(lensPxFor(box) / screen.height)}vh`,
    });
    const { style } = this.element;
    style.setProperty("--crop-left", box.x === 0 ? "var(--crop-x)" : "0px");
    style.setProperty("--crop-right", box.x + box.width === screen.width ? "var(--crop-x)" : "0px");
  }

  showTime(timeMs: number): void {
    fill(this.#time, raceTime(timeMs));
  }

  /** Over their best run, which is out of sight once it is behind them. */
  showLead(leadM: number, nowMs: number): void {
    if (nowMs < this.#leadDueAtMs) return;
    this.#leadDueAtMs = nowMs + LEAD_EVERY_MS;
    this.#showLead(Math.round(leadM));
  }

  update({ row, move, ground, hasFinished }: Racer, cue: Cue | null): void {
    this.#showPlace(row.place);
    this.#showCoins(row.coins);
    this.#showCue(cue);
    this.#showFinished(hasFinished);
    this.#showFuel(
      move === "fly" || ground === "launch" || ground === "gorge" ? Math.ceil(row.fuel * FUEL_STEPS) : null,
    );
  }
}

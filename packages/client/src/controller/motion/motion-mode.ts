import type { Move } from "@romp/shared/input/moves";
import { MotionClassifier, type MotionSample, NO_MOTION } from "../../input/motion/classifier/motion-classifier.ts";
import { screenAngle, watchSensor } from "../../input/motion/sensor.ts";
import { isTilted, MotionSteering, type SensedMove, shareOut } from "../../input/motion/steering.ts";
import { moveControls } from "../../kit/controls/move-controls.ts";
import { letGoOfKeys } from "../../kit/controls/touch-key.ts";
import type { ControlsContext, GameClient, PanelContext } from "../../kit/game-client.ts";
import { lessonsOf } from "../../kit/lessons.ts";
import type { BodyInput } from "../../net/body-input.ts";
import { el } from "../../ui/dom.ts";
import { type IconName, icon } from "../../ui/icon.ts";
import { toast } from "../../ui/toast.ts";
import { button } from "../../ui/widgets.ts";
import { words } from "../../words/motion.ts";
import { moveWords } from "../../words/moves.ts";
import { phoneWords } from "../../words/phone.ts";
import { type Lamps, motionLamps } from "./lamps.ts";
import { lockForPocket, type Pocket } from "./pocket.ts";
import { type SetUpContext, setUpMotion } from "./set-up.ts";
import "./motion.css";

interface MotionContext extends SetUpContext {
  body: BodyInput;
}

/** The game whose controls are on the screen. */
interface Shown {
  sensed: SensedMove[];
  touched: Move[];
  lamps: Lamps;
}

function tool(picture: IconName, label: string, onPress: () => void): HTMLElement {
  const key = button(label, onPress);
  key.prepend(icon(picture));
  return key;
}

/** Playing by the phone's own motion. It lasts from game to game, and stands in for each one's touch controls. */
export class MotionMode {
  readonly #context: MotionContext;
  readonly #classifier = new MotionClassifier();
  readonly #steering: MotionSteering;
  #reading = NO_MOTION;
  #shown: Shown | null = null;
  #pocket: Pocket | null = null;
  #wasPlaying = false;

  constructor(context: MotionContext) {
    const { body, signal, useTouch } = context;
    this.#context = context;
    this.#steering = new MotionSteering(body, signal);
    const onAbsent = (): void => {
      useTouch();
      toast(words.noSensor());
    };
    addEventListener("orientationchange", () => this.#level(), { signal });
    void setUpMotion(context, () => watchSensor((sample) => this.#hear(sample), onAbsent, signal));
  }

  async loadControls(client: GameClient): ReturnType<GameClient["loadControls"]> {
    const panelOf = await client.loadPanel?.();
    return (root, context) => root.append(this.#screen(client, panelOf, context));
  }

  #screen(
    client: GameClient,
    panelOf: ((context: PanelContext) => HTMLElement) | undefined,
    { link, body, scene, signal }: ControlsContext,
  ): HTMLElement {
    const isPlaying = scene !== null;
    // Controls are also built afresh on reconnecting, when the player may be in the middle of a turn.
    if (!(isPlaying && this.#wasPlaying)) this.#level();
    this.#wasPlaying = isPlaying;

    const { sensed, touched } = shareOut(lessonsOf(client));
    const lamps = motionLamps(sensed);
    this.#shown = { sensed, touched, lamps };
    this.#warnOfPocket();
    signal.addEventListener("abort", () => {
      this.#shown = null;
    });

    const keys = touched.length > 0 ? moveControls(body, touched, signal, client.captions?.()) : null;
    const onShow: PanelContext["onShow"] = (shown) => keys?.show(shown);
    const tools = el(
      "div",
      { className: "motion-tools" },
      !sensed.some(isTilted) && tool("lock", words.pocket(), () => this.#lock()),
      sensed.some(isTilted) && tool("center", words.level(), () => this.#level()),
      isPlaying && tool("touch", phoneWords.useTouch(), this.#context.useTouch),
    );
    const felt = el("div", { className: "motion-felt" }, lamps.element, !isPlaying && el("p", {}, words.grip()), tools);
    const thumbs = keys && el("div", { className: "motion-keys" }, keys.element);
    return el(
      "div",
      { className: "motion" },
      isPlaying && panelOf?.({ link, signal, onShow }),
      el("div", { className: "motion-moves" }, sensed.length > 0 && felt, thumbs),
    );
  }

  #hear(sample: MotionSample): void {
    this.#reading = this.#classifier.read(sample);
    const sensed = this.#shown?.sensed ?? [];
    this.#steering.follow(this.#reading, this.#pocket ? sensed.filter((move) => !isTilted(move)) : sensed);
    if (!this.#pocket) this.#shown?.lamps.show(this.#reading, sample.timeMs);
  }

  #level(): void {
    this.#classifier.recentre(screenAngle());
  }

  #lock(): void {
    letGoOfKeys(document.body);
    const onUnlock = (): void => {
      this.#pocket = null;
      this.#level();
    };
    this.#pocket ??= lockForPocket(() => this.#reading.motion < 1, onUnlock, this.#context.signal);
    this.#warnOfPocket();
  }

  #warnOfPocket(): void {
    const { sensed = [], touched = [] } = this.#shown ?? {};
    const lacking = [...sensed.filter(isTilted), ...touched].map((move) => moveWords[move]());
    this.#pocket?.warn(lacking.length > 0 ? words.pocketLacks({ moves: lacking.join(" · ") }) : "");
  }
}

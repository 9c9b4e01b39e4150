import type { Standing } from "@romp/shared/protocol/server-messages";
import type Phaser from "phaser";
import type { Sound } from "../audio/sound.ts";
import type { BodyInput } from "../net/body-input.ts";
import type { DisplayLink } from "../net/display-link.ts";
import type { PhoneLink } from "../net/phone-link.ts";

export interface SceneContext {
  link: DisplayLink;
  sound: Sound;
  /** An empty layer over the canvas, for text. It is emptied again when the scene goes. */
  hud: HTMLElement;
  /** The `scene` of the `game:scene` message. */
  scene: unknown;
  /** Aborts when the scene goes. */
  signal: AbortSignal;
}

export interface ControlsContext {
  link: PhoneLink;
  body: BodyInput;
  /** The `scene` of the `game:scene` message, or null while practising in the lobby. */
  scene: unknown;
  /** Aborts when the controls go. */
  signal: AbortSignal;
}

export interface StandingSummary {
  /** Such as a finishing time. */
  headline: string;
  details: string[];
  awards: string[];
}

/**
 * A game's face. The pages start its scene and controls afresh on every `game:scene`, so a game needs no code for
 * reconnecting. Messages that arrive while its code loads are held, and then delivered in order.
 */
export interface GameClient {
  title: string;
  blurb: string;
  /** True for a game played in a saved world, which the host must sign in to open. */
  needsWorld?: boolean;
  /** The host's choices, with their values in the order to show them. */
  options?: Record<string, { label: string; values: readonly string[] }>;
  hasBots?: boolean;
  loadScene(): Promise<new (context: SceneContext) => Phaser.Scene>;
  loadControls(): Promise<(root: HTMLElement, context: ControlsContext) => void>;
  summarise?(standing: Standing): StandingSummary;
}

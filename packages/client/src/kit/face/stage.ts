import type { Look } from "@romp/shared/looks";
import type { Choice } from "../controls/choice-keys.ts";
import type { HeroMove } from "../heroes/stance.ts";
import type { Pen } from "../pen.ts";
import type { Effect } from "../sound/effects.ts";
import type { Box } from "../stage/frame.ts";
import type { Quality } from "../stage/quality.ts";
import type { Cast } from "./face.ts";

export interface Picture<Variant = void> {
  box: Box;
  paint(pen: Pen, variant: Variant): void;
}

/**
 * Art that is painted once for each variant, and then costs one image to show. `box` is what the painting covers,
 * about its own (0, 0). A number is that far in every direction.
 */
export function picture<Variant extends string | number | undefined = undefined>(
  box: Box | number,
  paint: (pen: Pen, variant: Variant) => void,
): Picture<Variant> {
  return { box: typeof box === "number" ? { left: -box, top: -box, width: 2 * box, height: 2 * box } : box, paint };
}

export interface Point {
  x: number;
  y: number;
}

export interface Placing extends Point {
  scale?: number;
  /** Multiplies `scale` upwards alone, to squash or stretch. */
  stretch?: number;
  /** Clockwise, in radians. */
  angle?: number;
  alpha?: number;
  /** Mirrored, left for right. */
  flip?: boolean;
}

/** `x` and `y` are the ground between the feet. */
export interface HeroPlacing extends Point, Pick<Placing, "angle" | "alpha"> {
  size?: number;
  /** In place of what the player is doing. It loops by the clock, unless `phase` (0 to 1) says how far it has got. */
  move?: HeroMove;
  phase?: number;
  /** Above the ground, in place of the height of the player's jump. */
  lift?: number;
  fromBehind?: boolean;
  shadow?: boolean;
  /** Where the name tag goes: below unless said. A point is the tag's middle. With none, there is no crown either. */
  tag?: "above" | "below" | "left" | "right" | "none" | Point;
  /** The room for the tag. `lineUp` gives it. */
  tagWidth?: number;
  /** Shown on the tag, such as their points. */
  badge?: string | number;
}

export type Tone = "plain" | "good" | "warn" | "bad";

export type { Choice };

/** The big screen, in a frame of 1280 by 720. All that is drawn lasts for one frame, but for `burst` and `pop`. */
export interface Stage {
  /** The whole window, which reaches past the frame on every side. */
  readonly view: Box;
  /** How much decoration this screen can afford. */
  readonly quality: Quality;
  /** The viewer asked for less motion, so leave out what is only for show. */
  readonly isCalm: boolean;
  put(picture: Picture<undefined>, at: Placing): void;
  put<Variant extends string | number>(picture: Picture<Variant>, at: Placing & { variant: Variant }): void;
  /** A player, with a shadow and a name tag, or by its id or look a hero that is nobody's. */
  hero(who: Cast | Look, at: HeroPlacing): void;
  text(text: string | number, at: Placing & { size?: number; color?: string }): void;
  /** These two are drawn afresh in every frame, for shapes that keep changing. */
  line(points: readonly Point[], style: { width: number; color: string; alpha?: number }): void;
  shape(points: readonly Point[], style: { color: string; alpha?: number }): void;
  /** The one thing that everyone should read now. */
  banner(text: string, tone?: Tone): void;
  /** In place of the game's own clock or count of rounds. Null shows neither. */
  clock(leftMs: number | null): void;
  /** The options of a `choice`, each with the arm and the key that picks it. `right` marks the answer. */
  choices(choices: readonly Choice[], at?: { y?: number; right?: number }): void;
  /** Sparks, in these colours or in confetti's. */
  burst(at: Point & { colors?: readonly string[]; count?: number; speed?: number }): void;
  /** Words that rise and fade. */
  pop(text: string, at: Point & { color?: string; size?: number }): void;
  shake(): void;
  /** With an `x`, it comes from that side. */
  play(effect: Effect, how?: { x?: number; semitones?: number }): void;
}

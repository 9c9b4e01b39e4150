import { PALETTE } from "../../ui/palette.ts";
import { oval, type Pen, type Side } from "../pen.ts";
import type { Stance } from "./stance.ts";

type Part = (pen: Pen, stance: Stance) => void;

/** What makes one hero differ from the next. Parts are drawn about their own centres, with y downwards. */
export interface Figure {
  /** The body's centre is this far above the ground, and the head's this far above the body's. */
  bodyHeight: number;
  headHeight: number;
  /** From the body's centre line to a shoulder. */
  shoulder: number;
  limb: { color: string; width: number; hand: string; foot: string };
  body: Part;
  head: Part;
  /** Drawn about the body's centre, on whichever side of it the view calls for. */
  tail?: Part;
  /** A right wing or flipper hanging from the origin, in place of an arm. */
  wing?: string;
  /** In place of two legs and feet, drawn about the body's centre. */
  legs?: Part;
}

const SIDES = [-1, 1] as const;
const WING_LENGTH = 54;

/** Draws a figure standing on the origin. `pack`, if any, is worn on its back. */
export function drawFigure(pen: Pen, figure: Figure, stance: Stance, pack?: () => void): void {
  const { front, crouch } = stance;
  const bodyY = -figure.bodyHeight + 18 * crouch;
  const onBody = (draw?: Part) => (): void => pen.at(0, bodyY, 0, () => draw?.(pen, stance));
  const limbs = (draw: (side: Side) => void) => (): void => SIDES.forEach(draw);

  const body = onBody(figure.body);
  const tail = onBody(figure.tail);
  const worn = onBody(pack);
  const arms = limbs((side) =>
    pen.at(0, bodyY, 0, () => drawArm(pen, figure, stance.arm(side), stance.reach(side)), side),
  );
  const head = (): void =>
    pen.at(0, bodyY - figure.headHeight * (1 - 0.45 * crouch), stance.headTilt, () => figure.head(pen, stance));
  const legs = figure.legs ? onBody(figure.legs) : limbs((side) => drawLeg(pen, figure, stance, side, bodyY));
  const feet = limbs((side) => figure.legs || drawFoot(pen, figure, stance, side));

  // Seen from behind, a crouching hero's head is tucked away beyond the shoulders.
  const farToNear = front
    ? [worn, tail, legs, arms, body, feet, head]
    : crouch > 0.5
      ? [head, arms, legs, body, feet, tail]
      : [arms, legs, body, feet, head, tail, worn];
  for (const draw of farToNear) draw();
}

function drawArm(pen: Pen, { shoulder, limb, wing }: Figure, angle: number, heldOut: number | null): void {
  pen.at(shoulder, -14, -angle, () => {
    if (wing) {
      const length = heldOut === null ? 1 : (heldOut + 8) / WING_LENGTH;
      return pen.at(0, 0, 0, () => pen.solid(wing, limb.color, undefined, 5), 1, length);
    }
    // A cartoon arm grows as it rises, or the hand would be lost behind the head.
    const reach = heldOut ?? 26 + 9 * angle + 30 * Math.max(0, angle - 1.7);
    pen.tube(`M0 0Q${-3 - 3 * angle} ${reach / 2} 0 ${reach}`, limb.width, limb.color);
    pen.solid(oval(0, reach, limb.width / 2 + 5), limb.hand, undefined, 4);
  });
}

function footAt({ shoulder }: Figure, stance: Stance, side: Side): [x: number, y: number] {
  const kick = stance.kick(side);
  return [side * (shoulder * 0.62 + stance.straddle + 4 * kick), -11 - 27 * kick];
}

function drawLeg(pen: Pen, figure: Figure, stance: Stance, side: Side, bodyY: number): void {
  const [x, y] = footAt(figure, stance, side);
  pen.tube(
    `M${side * figure.shoulder * 0.5} ${bodyY + 18}Q${x} ${y - 16} ${x} ${y}`,
    figure.limb.width + 2,
    figure.limb.color,
  );
}

function drawFoot(pen: Pen, figure: Figure, stance: Stance, side: Side): void {
  const kick = stance.kick(side);
  const [x, y] = footAt(figure, stance, side);
  const tall = 10 + 9 * kick;
  // The sole is a stripe under a planted shoe, and turns to face the camera as the heel kicks up.
  const soleY = tall + 3 - (stance.front ? 4 : tall + 1) * Math.min(1, 1.4 * kick);
  const shoe = (): void =>
    pen.solid(
      `M-16 ${tall - 8}C-17 ${-tall - 6} 17 ${-tall - 6} 16 ${tall - 8}Q18 ${tall} 0 ${tall}T-16 ${tall - 8}Z`,
      figure.limb.foot,
      () => {
        pen.flat(oval(0, soleY, 22 - 12 * kick, tall * 0.72), PALETTE.cream);
        if (!stance.front && kick > 0.5) pen.line(`M-4 ${soleY - 4}h8m-8 7h8`, 3, figure.limb.foot);
      },
      3,
    );
  pen.at(x + 2 * side, y, -0.3 * side * kick, shoe);
}

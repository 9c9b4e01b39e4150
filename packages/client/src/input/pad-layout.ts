import type { Move } from "@romp/shared/input/moves";
import type { Pad, PadButton } from "./pad.ts";

/** In the order of the choices: a fan from left to right. */
export const CHOICE_BUTTONS: readonly PadButton[] = ["left", "up", "down", "right"];

/** What takes a button of its own, in the order that they pick. */
const ACTIONS = ["run", "plank", "jump", "duck", "leftArm", "rightArm"] as const;
export type PadAction = (typeof ACTIONS)[number];

/** The buttons for each action. A guide shows the first. One that the game does not read has none. */
export type PadLayout = Record<PadAction, PadButton[]>;

const ARM_WISHES = { leftArm: ["left", "x", "b"], rightArm: ["right", "y", "b"] } as const;

/** Best first. On a gamepad both triggers are "x", which leaves a runner's thumb free. */
const WISHES: Record<Pad["kind"], Record<PadAction, readonly [PadButton, ...PadButton[]]>> = {
  keys: { run: ["a"], plank: ["b"], jump: ["up", "a", "b"], duck: ["down", "a", "b"], ...ARM_WISHES },
  gamepad: { run: ["x"], plank: ["y"], jump: ["a", "up"], duck: ["b", "down"], ...ARM_WISHES },
};
const FACE_BUTTONS: readonly PadButton[] = ["a", "b", "x", "y"];

/**
 * Shares a pad out among a game's moves. Aim and choice have the four directions, and a lane has left and right.
 * With more moves than buttons, the last to pick double up on a direction.
 */
export function padLayout(kind: Pad["kind"], moves: readonly Move[]): PadLayout {
  const taken = new Set<PadButton>(moves.includes("lane") ? ["left", "right"] : []);
  if (moves.includes("aim") || moves.includes("choice")) for (const button of CHOICE_BUTTONS) taken.add(button);
  const layout: PadLayout = { run: [], plank: [], jump: [], duck: [], leftArm: [], rightArm: [] };
  const give = (action: PadAction, wishes: readonly PadButton[]): boolean => {
    const button = wishes.find((wish) => !taken.has(wish));
    if (!button) return false;
    taken.add(button);
    layout[action].push(button);
    return true;
  };

  const wishes = WISHES[kind];
  const actions = ACTIONS.filter((action) =>
    moves.includes(action === "leftArm" || action === "rightArm" ? "arms" : action),
  );
  for (const action of actions) {
    if (!give(action, [...wishes[action], ...FACE_BUTTONS])) layout[action].push(wishes[action][0]);
  }
  // Thumbs try both A and up for a jump, so both work while nothing else wants them.
  for (const action of actions) if (action === "jump" || action === "duck") give(action, wishes[action].slice(1, 2));
  return layout;
}

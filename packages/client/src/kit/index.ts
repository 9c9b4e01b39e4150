/** `romp/kit/client`: all that a game's face imports. docs/making-a-game.md is its reference. */
export { type Cast, defineFace, type NowOf, type PhoneView } from "./face/face.ts";
export { drawWinners } from "./face/leaders.ts";
export { isCrowd, lineUp } from "./face/line-up.ts";
export { MOVE_COLORS, moveSign } from "./face/move-sign.ts";
export { type Choice, type Point, picture, type Stage, type Tone } from "./face/stage.ts";
export { armsMove } from "./heroes/stance.ts";
export * from "./lower-floor.ts";
export { band } from "./pen.ts";
export { phrase, slide } from "./sound/effects.ts";
export type { Score } from "./sound/tunes.ts";
export type { Box } from "./stage/frame.ts";

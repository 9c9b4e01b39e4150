/**
 * For a face written straight against `GameClient`, as Dash's and Island's are. Phones load it, and so do tests with no
 * browser: nothing here may import Phaser statically, or touch the page as it loads.
 */
export { gamepadPads } from "../input/gamepad.ts";
export { keyboardPad } from "../input/keyboard.ts";
export type { Pad } from "../input/pad.ts";
export type { BodyInput } from "../net/body-input.ts";
export { FrameBuffer } from "../net/frame-buffer.ts";
export { type Child, el, fill, measure } from "../ui/dom.ts";
export { buzz } from "../ui/haptics.ts";
export { icon } from "../ui/icon.ts";
export { PALETTE } from "../ui/palette.ts";
export { prefersReducedMotion } from "../ui/reduced-motion.ts";
export { toggle } from "../ui/widgets.ts";
export { runPads } from "./controls/run-pads.ts";
export { touchKey } from "./controls/touch-key.ts";
export type { Card, ControlsContext, GameClient, PadContext, SceneContext, StandingSummary } from "./game-client.ts";
export type { GameLink } from "./game-link.ts";
export { drawHero, HERO_BOX, type HeroMove, type HeroView } from "./heroes/draw-hero.ts";
export { HERO_ORIGIN, heroCellPx, heroFrame, MOVE_DURATION_MS } from "./heroes/hero-atlas.ts";
export { heroPortrait } from "./heroes/portrait.ts";
export { drawJetpack } from "./heroes/props.ts";
export { easel, oval, Pen, slab } from "./pen.ts";
export type { Effect } from "./sound/effects.ts";
export type { Sound } from "./sound/sound.ts";
export { CROP, frameZoom } from "./stage/frame.ts";
export { loadShowScene, type ShowScene } from "./stage/load-show-scene.ts";
export { type Quality, qualityOf } from "./stage/quality.ts";

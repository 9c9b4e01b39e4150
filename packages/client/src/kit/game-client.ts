import type { GameEvent } from "@romp/shared/games/game";
import type { HeroId } from "@romp/shared/heroes";
import type { Move } from "@romp/shared/input/moves";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { Standing } from "@romp/shared/protocol/server-messages";
import type Phaser from "phaser";
import type { Pad, PadHint } from "../input/pad.ts";
import type { BodyInput } from "../net/body-input.ts";
import type { GameListing } from "../ui/game-menu.ts";
import type { ShownControls } from "./controls/move-controls.ts";
import type { Captions } from "./controls/move-keys.ts";
import type { GameLink } from "./game-link.ts";
import type { Sound } from "./sound/sound.ts";
import type { Tune } from "./sound/tunes.ts";

export interface SceneContext {
  link: GameLink;
  sound: Sound;
  /** An empty layer over the canvas, for text. It is emptied again when the scene goes. */
  hud: HTMLElement;
  /** The `scene` of the `game:scene` message. */
  scene: unknown;
  /** Aborts when the scene goes. */
  signal: AbortSignal;
}

export interface ControlsContext {
  link: GameLink;
  body: BodyInput;
  /** The `scene` of the `game:scene` message, or null while practising in the lobby. */
  scene: unknown;
  /** Aborts when the controls go. */
  signal: AbortSignal;
}

export interface PanelContext extends Pick<ControlsContext, "link" | "signal"> {
  /** Hears which touch controls the game wants shown, for a player who still has some. */
  onShow?(shown: ShownControls): void;
}

/** A player at the display itself, on its keyboard or a gamepad. */
export interface PadContext {
  link: GameLink;
  pad: Pad;
  /** The `scene` of the `game:scene` message. */
  scene: unknown;
  /** Aborts when this player stops playing. */
  signal: AbortSignal;
}

export interface StandingSummary {
  /** Such as a finishing time. */
  headline: string;
  details: string[];
  awards: string[];
}

/** What teaches a game before it starts. */
export interface Card {
  howTo: readonly { move: Move; text: string }[];
  /** The game itself, played by bots. */
  Demo?: new () => Phaser.Scene;
}

/**
 * A game's face. The pages start its scene and controls afresh on every `game:scene`, so a game needs no code for
 * reconnecting. Only `game:event`s are held while its code loads: the latest frame and view are on the link.
 */
export interface GameClient extends GameListing {
  /**
   * The moves that the lobby teaches and a pad supplies. Without it: the five of a race, or none for a world.
   * "step" is the first release's name for "lane".
   */
  moves?: readonly (Move | "step")[];
  /** What its buttons say in place of a move's name. */
  captions?(): Captions | undefined;
  /** The moves that this player at the display has just now, if not all of them. */
  shownMoves?(link: GameLink): readonly Move[] | undefined;
  /** What the display plays during the game. */
  tune?: Tune;
  /** Called as each countdown begins, for slow work such as painting art, which would otherwise delay the start. */
  prepare?(game: Phaser.Game, lobby: Lobby, viewerId?: string): Promise<void>;
  loadCard?(): Promise<Card>;
  loadScene(): Promise<new (context: SceneContext) => Phaser.Scene>;
  loadControls(): Promise<(root: HTMLElement, context: ControlsContext) => void>;
  /** What the phone of someone who plays by camera or motion shows in place of the controls. */
  loadPanel?(): Promise<(context: PanelContext) => HTMLElement>;
  /** For a game with commands of its own. Without it, a pad supplies `moves`. */
  padControls?: { hints: readonly PadHint[]; load(): Promise<(context: PadContext) => void> };
  perkOf?(heroId: HeroId): { title: string; blurb: string };
  summarise?(standing: Standing): StandingSummary;
  /** The replay is of the seconds around the first event for which this is true. Without it, of the last seconds. */
  decides?(event: GameEvent, lobby: Lobby): boolean;
  /** True when the win was too close to call by eye. */
  photoFinish?(standings: readonly Standing[]): boolean;
}

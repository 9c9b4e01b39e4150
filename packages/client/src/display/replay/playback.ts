import type { GameLink, GameLinkEvents } from "../../kit/game-link.ts";
import { Emitter } from "../../net/emitter.ts";
import { type Moment, moveOn, type Recording } from "./recording.ts";

/** A link on which a recording happens again. A scene cannot tell it from the real one. */
export class Playback extends Emitter<GameLinkEvents> implements GameLink, Moment {
  readonly playerId = null;
  readonly lobby: GameLink["lobby"];
  readonly inputs: Moment["inputs"];
  frame: Moment["frame"];
  view: Moment["view"];
  readonly #recording: Recording;
  #played = 0;

  constructor(recording: Recording) {
    super();
    const { opening, lobby } = recording;
    this.#recording = recording;
    this.lobby = lobby && { ...lobby, paused: false };
    this.inputs = new Map(opening.inputs);
    this.frame = opening.frame;
    this.view = opening.view;
  }

  /** Nobody is listening. */
  send(): void {}

  /** Tells a new scene what happened before the recording starts, as one that loaded slowly would be told. */
  catchUp(): void {
    const { earlierEvents, opening } = this.#recording;
    for (const { atMs, data } of earlierEvents) {
      // A scene dates an event by the frame, and makes no fuss about an old one.
      this.frame = opening.frame && { ...opening.frame, timeMs: atMs };
      this.emit("game:event", data);
    }
    this.frame = opening.frame;
  }

  /** Plays all that is due this far into the recording. */
  playTo(elapsedMs: number): void {
    const { cues } = this.#recording;
    const dueMs = (cues[0]?.atMs ?? 0) + elapsedMs;
    for (let cue = cues[this.#played]; cue && cue.atMs <= dueMs; cue = cues[++this.#played]) {
      moveOn(this, cue);
      this.emit(cue.type, cue.data);
    }
  }
}

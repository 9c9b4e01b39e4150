import { AT_REST, type InputState } from "@romp/shared/input/input-state";
import { REPLAY_MS } from "@romp/shared/protocol/cup";
import type { GameClient } from "../../kit/game-client.ts";
import type { GameLink, GameLinkEvents } from "../../kit/game-link.ts";

/** A deciding event is followed this far, to show the winner's cheer and whoever came close. */
export const AFTERMATH_MS = 1500;
/** The game's clock stops in a pause while people go on moving, so time alone is no limit. */
export const MOST_CUES = 4000;
export const MOST_EARLIER_EVENTS = 1000;
/** What comes between two frames is timed from the first, by no more than this. */
const FRAME_GAP_MS = 66;

const RECORDED = ["game:state", "game:view", "game:event", "input:state", "input:event"] as const;
type Recorded = (typeof RECORDED)[number];

/** Something heard, and when by the game's clock, which leaves pauses and stalls out of a replay. */
export type Cue = { [Type in Recorded]: { atMs: number; type: Type; data: GameLinkEvents[Type] } }[Recorded];

/** How a game stood at some moment. */
export interface Moment {
  frame: GameLink["frame"];
  view: GameLink["view"];
  inputs: Map<string, InputState>;
}

export function moveOn(moment: Moment, cue: Cue): void {
  if (cue.type === "game:state") moment.frame = cue.data;
  else if (cue.type === "game:view") moment.view = cue.data;
  else if (cue.type === "input:state") moment.inputs.set(cue.data.playerId, { ...AT_REST, ...cue.data });
}

/** The last seconds that a game's link heard, or those around the event that decided it. */
export class Recording {
  /** How things stood before the first of `cues`. */
  readonly opening: Moment;
  readonly earlierEvents: Extract<Cue, { type: "game:event" }>[] = [];
  readonly cues: Cue[] = [];
  lobby: GameLink["lobby"];
  #clock = { gameMs: 0, heardAtMs: 0 };
  #decidedAtMs: number | null = null;

  constructor(
    link: GameLink,
    signal: AbortSignal,
    decides?: GameClient["decides"],
    now: () => number = () => performance.now(),
  ) {
    this.opening = { frame: link.frame, view: link.view, inputs: new Map(link.inputs) };
    this.lobby = link.lobby;
    link.on("lobby_update", ({ lobby }) => this.#hearLobby(lobby), signal);
    for (const type of RECORDED) {
      const hear = (data: Cue["data"]): void => {
        const cue = { atMs: 0, type, data } as Cue;
        cue.atMs = this.#timeOf(cue, now());
        if (cue.type === "game:event" && this.lobby && decides?.(cue.data, this.lobby)) this.#decidedAtMs ??= cue.atMs;
        if (cue.atMs <= (this.#decidedAtMs ?? cue.atMs) + AFTERMATH_MS) this.#keep(cue);
      };
      link.on(type, hear, signal);
    }
  }

  get lengthMs(): number {
    return (this.cues.at(-1)?.atMs ?? 0) - (this.cues[0]?.atMs ?? 0);
  }

  /** False on a screen that arrived just before the end. */
  get isWorthShowing(): boolean {
    return this.lengthMs >= REPLAY_MS / 2;
  }

  #hearLobby(lobby: NonNullable<GameLink["lobby"]>): void {
    if (lobby.phase === "playing" && !lobby.paused && this.#decidedAtMs === null) this.lobby = lobby;
  }

  #timeOf(cue: Cue, nowMs: number): number {
    if (cue.type === "game:state" || cue.type === "game:view") {
      this.#clock = { gameMs: cue.data.timeMs, heardAtMs: nowMs };
    }
    const atMs = this.#clock.gameMs + Math.min(FRAME_GAP_MS, nowMs - this.#clock.heardAtMs);
    return Math.max(atMs, this.cues.at(-1)?.atMs ?? 0);
  }

  #keep(cue: Cue): void {
    this.cues.push(cue);
    while (this.lengthMs > REPLAY_MS || this.cues.length > MOST_CUES) {
      const oldest = this.cues.shift() as Cue;
      moveOn(this.opening, oldest);
      if (oldest.type !== "game:event") continue;
      if (this.earlierEvents.push(oldest) > MOST_EARLIER_EVENTS) this.earlierEvents.shift();
    }
  }
}

import { sessionIdOf } from "@romp/shared/protocol/invite";
import { gamepadPads } from "../../input/gamepad.ts";
import { keyboardPad } from "../../input/keyboard.ts";
import type { Pad } from "../../input/pad.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import { Emitter } from "../../net/emitter.ts";
import type { LinkStatus } from "../../net/link-status.ts";
import { PhoneLink } from "../../net/phone-link.ts";
import { PlayerMemory } from "../../net/player-memory.ts";
import { tabStorage } from "../../net/storage.ts";
import { PadPlayer } from "./pad-player.ts";

const memoryOf = (pad: Pad): PlayerMemory => new PlayerMemory(tabStorage, `romp:pad:${pad.id}`, { canWatch: false });

/** Seats whoever presses Start on the keyboard or a gamepad, and seats them again after a reload. */
export class PadPlayers extends Emitter<{ change: undefined }> {
  readonly #pads: readonly Pad[];
  /** Whoever last used a menu button comes last. */
  readonly #players = new Map<Pad, PadPlayer>();
  /** The session's id, or an invite to it. */
  #joinId = "";
  /** The last player to lose their seat without asking to, until anyone presses Start. They have no phone to say so. */
  putOut: { pad: Pad; name: string; status: LinkStatus } | null = null;

  constructor(display: DisplayLink, pads = [keyboardPad("arrows"), keyboardPad("wasd"), ...gamepadPads()]) {
    super();
    this.#pads = pads;
    display.on("session:created", ({ sessionId }) => this.#follow(sessionId));
    for (const pad of this.#pads) {
      pad.on("labels", () => this.emit("change", undefined));
      pad.on("press", (button) => {
        const player = this.#players.get(pad);
        if (player && (button === "start" || button === "hero")) this.#bringForward(player);
        else if (!player && (button === "start" || (pad.kind === "gamepad" && button === "a"))) this.#seat(pad);
      });
    }
  }

  /** The player whose keys the guide shows. */
  get latest(): PadPlayer | undefined {
    return [...this.#players.values()].at(-1);
  }

  /** Whether the arrow keys are somebody's controls. */
  get areArrowsTaken(): boolean {
    return [...this.#players.keys()].some(({ id }) => id === "arrows");
  }

  /** An end of the keyboard that nobody has taken. */
  get freeKeys(): Pad | undefined {
    return this.#pads.find((pad) => pad.kind === "keys" && !this.#players.has(pad));
  }

  #follow(joinId: string): void {
    const [before, sessionId] = [sessionIdOf(this.#joinId), sessionIdOf(joinId)];
    this.#joinId = joinId;
    if (sessionId === before) return;
    this.putOut = null;
    for (const { link } of this.#players.values()) link.leave();
    for (const pad of this.#pads) if (memoryOf(pad).get(`token:${sessionId}`)) this.#seat(pad);
  }

  #seat(pad: Pad): void {
    if (!this.#joinId) return;
    const link = new PhoneLink(this.#joinId, memoryOf(pad));
    const life = new AbortController();
    this.#bringForward(new PadPlayer(pad, link, life.signal));
    for (const news of ["lobby_update", "game:view"] as const)
      link.on(news, () => this.emit("change", undefined), life.signal);
    link.on(
      "status",
      (status) => {
        if (status.state === "closed") {
          const isNews = status.reason !== "left" && status.reason !== "ended";
          if (isNews) this.putOut = { pad, name: link.memory.get("name") ?? "", status };
          life.abort();
          this.#players.delete(pad);
          // Or a reload would bring back someone whom the host removed.
          link.memory.set(`token:${link.sessionId}`, undefined);
        }
        this.emit("change", undefined);
      },
      life.signal,
    );
    link.connect();
  }

  #bringForward(player: PadPlayer): void {
    this.putOut = null;
    this.#players.delete(player.pad);
    this.#players.set(player.pad, player);
    this.emit("change", undefined);
  }
}

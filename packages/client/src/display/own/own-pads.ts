import { gamepadPads } from "../../input/gamepad.ts";
import type { Pad } from "../../input/pad.ts";
import type { DisplayLink } from "../../net/display-link.ts";
import type { FramedSeat } from "../../net/framed-seat.ts";
import { PadPlayer } from "../pads/pad-player.ts";
import { PadPlayers } from "../pads/pad-players.ts";

/** On a player's own screen a gamepad seats nobody. It plays their seat, until they go back to keys or thumbs. */
export class OwnPads extends PadPlayers {
  readonly #seat: FramedSeat;
  #held: { player: PadPlayer; life: AbortController } | null = null;

  constructor(display: DisplayLink, seat: FramedSeat) {
    const { link, page, signal } = seat;
    super(display, []);
    this.#seat = seat;
    for (const pad of gamepadPads(signal)) pad.on("press", () => this.#pickUp(pad), signal);
    for (const type of ["keydown", "pointerdown"])
      page.addEventListener(type, () => this.#putDown(), { capture: true, signal });
    for (const news of ["lobby_update", "game:view"] as const)
      link.on(news, () => this.emit("change", undefined), signal);
    signal.addEventListener("abort", () => this.#putDown());
  }

  override get latest(): PadPlayer | undefined {
    return this.#held?.player;
  }

  #pickUp(pad: Pad): void {
    if (this.#held?.player.pad === pad) return;
    this.#putDown();
    const life = new AbortController();
    this.#held = { life, player: new PadPlayer(pad, this.#seat.link, life.signal, this.#seat.body) };
    this.emit("change", undefined);
  }

  #putDown(): void {
    if (!this.#held) return;
    this.#held.life.abort();
    this.#held = null;
    this.emit("change", undefined);
  }
}

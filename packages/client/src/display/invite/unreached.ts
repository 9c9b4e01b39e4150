import type { Lobby } from "@romp/shared/protocol/lobby";

export const PATIENCE_MS = 60_000;

/** Times how long a code has been on show with no phone coming and nobody playing another way. */
export class Unreached {
  /** Whether each person seen is on a phone. A gamepad's seat looks like a phone's until it says otherwise. */
  readonly #isPhone = new Map<string, boolean>();
  readonly #onChange: (isOverdue: boolean) => void;
  #address: string | null = null;
  #wait: ReturnType<typeof setTimeout> | null = null;

  constructor(onChange: (isOverdue: boolean) => void) {
    this.#onChange = onChange;
  }

  /** `address` is where phones are being sent, or null while the display cannot say. */
  hear(lobby: Lobby, address: string | null): void {
    if (address !== null && address !== this.#address) {
      // That phones reached the last network says nothing about this one.
      this.#address = address;
      this.#isPhone.clear();
      this.#stopWaiting();
    }
    const people = lobby.slots.filter(({ playerId, bot }) => playerId !== null && bot === null);
    for (const { playerId, playsWith } of people) this.#isPhone.set(String(playerId), playsWith !== "screen");
    for (const { playerId, role } of lobby.applicants) this.#isPhone.set(playerId, role === "phone");
    if (lobby.audience > 0) this.#isPhone.set("audience", true);
    if (lobby.inCharge === "phone") this.#isPhone.set("adult", true);

    const isInviting = address !== null && lobby.phase === "lobby" && lobby.admission !== "locked" && !lobby.codeHidden;
    if (!isInviting || people.length > 0 || [...this.#isPhone.values()].includes(true)) this.#stopWaiting();
    else this.#wait ??= setTimeout(() => this.#onChange(true), PATIENCE_MS);
  }

  #stopWaiting(): void {
    if (this.#wait === null) return;
    clearTimeout(this.#wait);
    this.#wait = null;
    this.#onChange(false);
  }
}

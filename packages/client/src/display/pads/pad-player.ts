import type { HeroId } from "@romp/shared/heroes";
import type { Lobby } from "@romp/shared/protocol/lobby";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { GAME_CLIENTS } from "../../games/registry.ts";
import type { Pad, PadButton } from "../../input/pad.ts";
import { BodyInput } from "../../net/body-input.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { costOfLeaving } from "../../ui/cost-of-leaving.ts";
import { SETTLE_MS } from "../../ui/tap-guard.ts";
import { toast } from "../../ui/toast.ts";
import { isolated } from "../../ui/wording.ts";
import { driveBody } from "./pad-body.ts";

const ANSWER_WITHIN_MS = 5000;

/** Someone at the display's keyboard or a gamepad. To the server they are one more phone. */
export class PadPlayer {
  readonly pad: Pad;
  readonly link: PhoneLink;
  readonly #body: BodyInput;
  #controls = new AbortController();
  #usingGameControls = false;
  #askedAtMs = Number.NEGATIVE_INFINITY;

  constructor(pad: Pad, link: PhoneLink, signal: AbortSignal) {
    this.pad = pad;
    this.link = link;
    this.#body = new BodyInput(link);
    this.#useBody();
    pad.on("press", (button) => this.#press(button), signal);
    link.on("status", () => this.#pickIfHeroless(), signal);
    link.on("game:scene", (scene) => this.#useGameControls(scene), signal);
    link.on("lobby_update", () => this.#usingGameControls && !link.slot?.playing && this.#useBody(), signal);
    link.on("error", ({ message }) => toast(message), signal);
    signal.addEventListener("abort", () => {
      this.#controls.abort();
      this.#body.dispose();
    });
  }

  #press(button: PadButton): void {
    const { slot, lobby } = this.link;
    if (slot?.idle) this.link.send("still_here");
    if (!slot || !lobby) {
      if (button === "back") this.link.leave();
    } else if (slot.playing) {
      // A stray key must not cost anyone a match, but a world never ends, so it can be left at any time.
      if (button === "back" && GAME_CLIENTS[lobby.game]?.needsWorld) this.link.leave();
    } else if (button === "hero") this.#pickNextHero();
    else if (button === "back") {
      if (slot.ready) this.link.send("set_ready", { ready: false });
      else this.#leave(costOfLeaving(lobby, slot), slot.name);
    } else if (button === "start") {
      this.#pickIfHeroless();
      if (!slot.ready) this.link.send("set_ready", { ready: true });
      else if (lobby.waitingForOthers) this.link.send("start_game");
    }
  }

  /** Asks first when there is something to lose. The second half of a double press is no answer. */
  #leave(cost: string | null, name: string): void {
    const sinceAskedMs = performance.now() - this.#askedAtMs;
    this.#askedAtMs = performance.now();
    if (!cost || (sinceAskedMs >= SETTLE_MS && sinceAskedMs <= ANSWER_WITHIN_MS)) this.link.leave();
    else toast(`${isolated(name)}: ${cost} Press again to leave.`);
  }

  #pickIfHeroless(): void {
    if (this.link.slot?.heroId === null) this.#pickNextHero();
  }

  #pickNextHero(): void {
    const { slot, lobby } = this.link;
    const heroId = slot && lobby && nextHero(lobby, slot.heroId);
    if (heroId) this.link.send("select_hero", { heroId });
  }

  #swapControls(forGame: boolean): AbortSignal {
    this.#controls.abort();
    this.#controls = new AbortController();
    this.#usingGameControls = forGame;
    return this.#controls.signal;
  }

  #useBody(): void {
    driveBody(this.pad, this.#body, this.#swapControls(false));
  }

  #useGameControls({ game, scene }: ServerMessages["game:scene"]): void {
    const { link, pad } = this;
    const controls = GAME_CLIENTS[game]?.padControls;
    if (!controls || !link.slot?.playing) return;
    const signal = this.#swapControls(true);
    void link.holdGameEvents(controls.load().then((start) => signal.aborted || start({ link, pad, scene, signal })));
  }
}

/** The next hero after `current` that nobody has. When all are taken it is simply the next, which a world allows. */
export function nextHero({ heroes, slots }: Lobby, current: HeroId | null): HeroId | undefined {
  const from = current ? heroes.indexOf(current) + 1 : 0;
  const inTurn = [...heroes.slice(from), ...heroes.slice(0, from)];
  const heldBy = (heroId: HeroId): Lobby["slots"] => slots.filter((slot) => slot.heroId === heroId);
  return (
    inTurn.find((heroId) => heldBy(heroId).length === 0) ??
    inTurn.find((heroId) => heldBy(heroId).every(({ bot }) => bot)) ??
    inTurn[0]
  );
}

import type { HeroId } from "@romp/shared/heroes";
import type { ClientMessages } from "@romp/shared/protocol/client-messages";
import type { Lobby, Slot } from "@romp/shared/protocol/lobby";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { gameClient } from "../../games/offer.ts";
import type { Pad, PadButton } from "../../input/pad.ts";
import { gameLinkOf } from "../../kit/game-link.ts";
import { lessonsOf } from "../../kit/lessons.ts";
import { BodyInput } from "../../net/body-input.ts";
import type { LinkStatus } from "../../net/link-status.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { costOfLeaving } from "../../ui/cost-of-leaving.ts";
import { SETTLE_MS } from "../../ui/tap-guard.ts";
import { toast } from "../../ui/toast.ts";
import { isolated } from "../../ui/wording.ts";
import { padWords } from "../../words/pads.ts";
import { nextHero } from "./next-hero.ts";
import { driveBody } from "./pad-body.ts";
import { voteByPad } from "./pad-vote.ts";

const ANSWER_WITHIN_MS = 5000;
/** Heartbeats share a thread with the drawing, so a slow frame holds them up. Letting go of a key is still told at once. */
const SLOW_FRAME_MS = 2000;
const MENU_BUTTONS: readonly PadButton[] = ["hero", "start", "back"];

function deviceOf({ id }: Pad): ClientMessages["set_plays_with"]["device"] {
  return id === "arrows" || id === "wasd" ? id : "gamepad";
}

/** Someone at the display's keyboard or a gamepad. To the server they are one more phone. */
export class PadPlayer {
  readonly pad: Pad;
  readonly link: PhoneLink;
  readonly #body: BodyInput;
  #controls = new AbortController();
  #usingGameControls = false;
  /** The game that the body's buttons were shared out for. */
  #game: string | undefined;
  #wasPlaying = false;
  #askedAtMs = Number.NEGATIVE_INFINITY;
  /** What a menu button means depends on the seat, so each press waits for the answer to the one before. */
  #presses: PadButton[] = [];
  #isAwaitingAnswer = false;
  /** Other news of the lobby, such as another player's, is no answer to a pick. */
  #askedHero: HeroId | null = null;

  /** With `phonesBody` the seat is a phone page's, which the pad only borrows. */
  constructor(pad: Pad, link: PhoneLink, signal: AbortSignal, phonesBody?: BodyInput) {
    this.pad = pad;
    this.link = link;
    this.#body = phonesBody ?? new BodyInput(link, SLOW_FRAME_MS);
    this.#useBody();
    pad.on("press", (button) => this.#press(button), signal);
    voteByPad(pad, link, signal);
    if (!phonesBody)
      link.on(
        "status",
        ({ state }) =>
          state === "online" && link.send("set_plays_with", { playsWith: "screen", device: deviceOf(pad) }),
        signal,
      );
    link.on("status", ({ state }) => this.#hearStatus(state), signal);
    link.on("error", () => this.#hearAnswer(), signal);
    link.on(
      "lobby_update",
      () => (this.#askedHero ?? link.slot?.heroId) === link.slot?.heroId && this.#hearAnswer(),
      signal,
    );
    link.on("game:scene", (scene) => this.#useGameControls(scene), signal);
    link.on("lobby_update", () => this.#followLobby(), signal);
    signal.addEventListener("abort", () => this.#controls.abort());
    if (phonesBody) return;
    link.on("error", ({ message }) => toast(message), signal);
    signal.addEventListener("abort", () => this.#body.dispose());
  }

  #press(button: PadButton): void {
    const { slot, status } = this.link;
    if (slot?.idle) this.link.send("still_here");
    if (!MENU_BUTTONS.includes(button)) return;
    if (button === "back" && !slot) this.link.leave();
    else if (status.state !== "online" && slot) this.#obey(button, slot);
    else if (status.state === "online" || status.state === "connecting") {
      this.#presses.push(button);
      this.#obeyPresses();
    }
  }

  #hearStatus(state: LinkStatus["state"]): void {
    if (state === "online") this.#pickIfHeroless();
    else if (state !== "connecting") [this.#presses, this.#isAwaitingAnswer, this.#askedHero] = [[], false, null];
    this.#obeyPresses();
  }

  #hearAnswer(): void {
    [this.#isAwaitingAnswer, this.#askedHero] = [false, null];
    this.#obeyPresses();
  }

  #obeyPresses(): void {
    const { slot, status } = this.link;
    while (slot && status.state === "online" && !this.#isAwaitingAnswer && this.#presses.length > 0) {
      this.#obey(this.#presses.shift() as PadButton, slot);
    }
  }

  #ask<Type extends keyof ClientMessages>(type: Type, data?: ClientMessages[Type]): void {
    this.#isAwaitingAnswer = this.link.status.state === "online";
    this.link.send(type, data);
  }

  #obey(button: PadButton, slot: Slot): void {
    const lobby = this.link.lobby as Lobby;
    if (slot.playing) {
      // A stray key must not cost anyone a match, but a world never ends, so it can be left at any time.
      if (button === "back" && gameClient(lobby.game)?.needsWorld) this.link.leave();
    } else if (button === "hero") this.#pickNextHero();
    else if (button === "back") {
      if (slot.ready) this.#ask("set_ready", { ready: false });
      else this.#leave(costOfLeaving(lobby, slot), slot.name);
    } else if (button === "start") {
      this.#pickIfHeroless();
      if (!slot.ready) this.#ask("set_ready", { ready: true });
      else if (lobby.waitingForOthers && lobby.hostId === slot.playerId) this.#ask("start_game");
    }
  }

  /** Asks first when there is something to lose. The second half of a double press is no answer. */
  #leave(cost: string | null, name: string): void {
    const sinceAskedMs = performance.now() - this.#askedAtMs;
    this.#askedAtMs = performance.now();
    if (!cost || (sinceAskedMs >= SETTLE_MS && sinceAskedMs <= ANSWER_WITHIN_MS)) this.link.leave();
    else toast(padWords.confirmLeaving({ name: isolated(name), cost }));
  }

  #pickIfHeroless(): void {
    if (this.link.slot?.heroId === null) this.#pickNextHero();
  }

  #pickNextHero(): void {
    const { slot, lobby } = this.link;
    const heroId = slot && lobby && nextHero(lobby, slot.heroId);
    if (!heroId) return;
    this.#askedHero = heroId;
    this.#ask("select_hero", { heroId });
  }

  #swapControls(forGame: boolean): AbortSignal {
    this.#controls.abort();
    this.#controls = new AbortController();
    this.#usingGameControls = forGame;
    return this.#controls.signal;
  }

  /** A game's end starts the controls afresh, which drops any arms that were left up. */
  #followLobby(): void {
    const isPlaying = this.link.slot?.playing === true;
    const hasStopped = !isPlaying && (this.#wasPlaying || this.#usingGameControls);
    this.#wasPlaying = isPlaying;
    if (hasStopped || (!this.#usingGameControls && this.link.lobby?.game !== this.#game)) this.#useBody();
  }

  #useBody(): void {
    this.#game = this.link.lobby?.game;
    driveBody(this.pad, this.#body, lessonsOf(gameClient(this.#game ?? "")), this.#swapControls(false));
  }

  #useGameControls({ game, scene }: ServerMessages["game:scene"]): void {
    const { link, pad } = this;
    const controls = gameClient(game)?.padControls;
    if (!controls || !link.slot?.playing) return;
    const signal = this.#swapControls(true);
    const context = { link: gameLinkOf(link), pad, scene, signal };
    void link.holdGameEvents(controls.load().then((start) => signal.aborted || start(context)));
  }
}

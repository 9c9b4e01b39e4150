import type { GameClient } from "../../kit/game-client.ts";
import type { Sound } from "../../kit/sound/sound.ts";
import { el, fill } from "../../ui/dom.ts";
import { icon } from "../../ui/icon.ts";
import { resultWords } from "../../words/results.ts";
import { inviteCard } from "../invite/invite-card.ts";
import { type Result, winnerHeader } from "../results/results-screen.ts";
import { standingsTable } from "../results/standings-table.ts";
import type { ScreenContext } from "../screen-context.ts";
import { Playback } from "./playback.ts";
import type { Recording } from "./recording.ts";
import "./replay-screen.css";

/** All that it takes to show a game's end again. */
export interface Footage {
  client: GameClient;
  scene: unknown;
  recording: Recording;
}

const STEP_MS = 16;

/** The fanfare has the speakers. */
function silenced(sound: Sound): Sound {
  return new Proxy(sound, {
    get(real, name): unknown {
      const value: unknown = Reflect.get(real, name);
      return typeof value === "function" ? () => {} : value;
    },
  });
}

/** The game's own scene, run on its recording, in the middle of the results. */
export function showReplay(context: ScreenContext, footage: Footage, result: Result, onEnd: () => void): void {
  const { link, canvas, sound, root, signal } = context;
  const { client, scene, recording } = footage;
  const hud = el("div", { className: "layer hud", ariaHidden: "true" });
  fill(
    root,
    hud,
    el("div", { className: "replay-surround" }),
    el(
      "div",
      { className: "frame results replay" },
      el("p", { className: "replay-mark" }, icon("again"), resultWords.replay()),
      winnerHeader(result, false),
      standingsTable(link, result, signal),
      inviteCard(link, "slim", signal),
    ),
  );
  document.body.classList.add("replaying");
  signal.addEventListener("abort", () => document.body.classList.remove("replaying"));

  const play = async (): Promise<void> => {
    const playback = new Playback(recording);
    const Scene = await client.loadScene();
    await canvas.run(() => new Scene({ link: playback, sound: silenced(sound), hud, scene, signal }), signal);
    if (signal.aborted) return;
    playback.catchUp();
    const startedAtMs = performance.now();
    const stepping = setInterval(() => playback.playTo(performance.now() - startedAtMs), STEP_MS);
    signal.addEventListener("abort", () => clearInterval(stepping));
  };
  // A game whose code never loaded has said so already.
  play().catch(() => signal.aborted || onEnd());
  const ending = setTimeout(onEnd, recording.lengthMs);
  signal.addEventListener("abort", () => clearTimeout(ending));
}

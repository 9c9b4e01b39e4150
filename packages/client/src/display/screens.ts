import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { el, fill } from "../ui/dom.ts";
import { showGame } from "./game-screen.ts";
import { showLobby } from "./lobby/lobby-screen.ts";
import { showResults } from "./results/results-screen.ts";
import type { DisplayServices, ScreenContext } from "./screen-context.ts";

/**
 * Shows the lobby, a game or its results. The phase and the message that fills it travel separately, so the old
 * screen stays until both are here.
 */
export function followScreens(services: DisplayServices, layer: HTMLElement): void {
  const { link } = services;
  let scene: ServerMessages["game:scene"] | null = null;
  let result: ServerMessages["game:over"] | null = null;
  let shown: { subject: unknown; life: AbortController } | undefined;

  function show<Subject>(subject: Subject | null, mount: (context: ScreenContext, subject: Subject) => void): void {
    if (subject === null || subject === shown?.subject) return;
    shown?.life.abort();
    shown = { subject, life: new AbortController() };
    const root = el("div", { className: "layer" });
    fill(layer, root);
    mount({ ...services, root, signal: shown.life.signal }, subject);
  }

  function follow(): void {
    const { lobby } = link;
    if (lobby?.phase === "playing") show(scene, showGame);
    else if (lobby?.phase === "results") show(result, showResults);
    else if (lobby) show(lobby.game, showLobby);
  }

  link.on("lobby_update", ({ lobby }) => {
    if (lobby.phase !== "playing") scene = null;
    if (lobby.phase !== "results") result = null;
    follow();
  });
  link.on("game:scene", (message) => {
    scene = message;
    follow();
  });
  link.on("game:over", (message) => {
    result = message;
    follow();
  });
}

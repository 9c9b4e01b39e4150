import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { gameClient } from "../games/offer.ts";
import { gameLinkOf } from "../kit/game-link.ts";
import { el, fill } from "../ui/dom.ts";
import { button } from "../ui/widgets.ts";
import { commonWords } from "../words/common.ts";
import { displayWords } from "../words/display.ts";
import { inviteCard } from "./invite/invite-card.ts";
import { Recording } from "./replay/recording.ts";
import type { Footage } from "./replay/replay-screen.ts";
import type { ScreenContext } from "./screen-context.ts";

/**
 * Hands the canvas to a game's own scene, and records a match for its replay. A world can be joined at any time, so it
 * keeps the QR code in a corner.
 */
export function showGame(context: ScreenContext, { game, scene }: ServerMessages["game:scene"]): Footage | null {
  const { link, canvas, sound, root, signal } = context;
  const client = gameClient(game);
  const hud = el("div", { className: "layer hud" });
  fill(root, hud, client?.needsWorld && inviteCard(link, "corner", signal));

  const start = async (): Promise<void> => {
    if (!client) throw new Error(`This page has no game called ${game}`);
    const Scene = await client.loadScene();
    await canvas.run(() => new Scene({ link: gameLinkOf(link), sound, hud, scene, signal }), signal);
  };
  void link.holdGameEvents(start().catch((error: unknown) => offerReload(root, error)));
  if (!client || client.needsWorld) return null;
  return { client, scene, recording: new Recording(gameLinkOf(link), signal, client.decides) };
}

/** A browser remembers a failed import, so only a reload can fetch it again. The party survives one. */
function offerReload(root: HTMLElement, error: unknown): void {
  reportError(error);
  const reload = button(commonWords.loadAgain(), () => location.reload(), "main");
  fill(root, el("div", { className: "layer curtain", role: "alert" }, el("h2", {}, displayWords.gameFailed()), reload));
}

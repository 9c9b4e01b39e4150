import type { Lobby } from "@romp/shared/protocol/lobby";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import { gameClient } from "../../games/offer.ts";
import { rem } from "../../kit/stage/frame.ts";
import { el, fill } from "../../ui/dom.ts";
import { winnerHeadline } from "../../ui/verdict.ts";
import { watchLobby } from "../../ui/watch-lobby.ts";
import { inviteCard } from "../invite/invite-card.ts";
import type { ScreenContext } from "../screen-context.ts";
import { podiumSteps } from "./podium-layout.ts";
import { PodiumScene } from "./podium-scene.ts";
import { standingsTable } from "./standings-table.ts";
import "./results-screen.css";

/** The podium and the standings, for any game. A game adds its own figures and awards through `summarise`. */
export function showResults(context: ScreenContext, { game, standings }: ServerMessages["game:over"]): void {
  const { link, canvas, sound, root, signal } = context;
  const client = gameClient(game);
  const wasClose = client?.photoFinish?.(standings) === true;
  const title = winnerHeadline(standings);
  const rematch = el("div", { className: "rematch" });
  const places = podiumSteps(standings).map(({ standing, x, topY }) =>
    el(
      "div",
      { className: "podium-place", ariaHidden: "true", style: { left: rem(x), top: rem(topY) } },
      el("b", { className: "shout" }, String(standing.place)),
    ),
  );

  fill(
    root,
    el(
      "div",
      { className: "frame results" },
      el(
        "header",
        {},
        wasClose && el("p", { className: "photo-finish" }, "Photo finish!"),
        el("h1", { className: "shout", style: { "--letters": String(title.length) } }, title),
      ),
      ...places,
      standingsTable(link, standings, client, signal),
      rematch,
      inviteCard(link, "slim", signal),
    ),
  );
  watchLobby(link, signal, rematchPrompt, ({ call, detail }) => fill(rematch, el("b", {}, call), detail));

  void canvas.run(() => new PodiumScene(standings), signal);
  if (wasClose) sound.play("shutter");
  sound.play("fanfare");
}

function rematchPrompt({ slots, secondsLeft, startsInSeconds }: Lobby): { call: string; detail: string } {
  const people = slots.filter(({ connected, bot }) => connected && !bot);
  const ready = people.filter((slot) => slot.ready).length;
  return {
    call: ready > 0 ? `${ready} of ${people.length} ready` : "Rematch? Tap Ready!",
    detail: startsInSeconds === null ? `Back to the lobby in ${secondsLeft ?? 0}` : `Starting in ${startsInSeconds}`,
  };
}

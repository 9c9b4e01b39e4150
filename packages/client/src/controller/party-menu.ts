import { ASSISTS, type Assist } from "@romp/shared/protocol/lobby";
import { GAME_CLIENTS } from "../games/registry.ts";
import { isExcused, lessonsOf } from "../kit/lessons.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { el } from "../ui/dom.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { button, toggle } from "../ui/widgets.ts";
import { roster } from "./roster.ts";

const ASSIST_TEXT: Record<Assist, [label: string, detail: string]> = {
  auto_run: ["Auto-run", "Your hero runs without you"],
  no_jump: ["No jumping", "Your hero jumps without you"],
  no_plank: ["No planking", "Your hero flies without you"],
};

function assists(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const group = el("fieldset", { className: "ui-group" }, el("legend", {}, "Assists"));
  // Kept here as well, so that a second tap before the server has answered does not undo the first.
  let chosen = new Set<Assist>();
  const toggles = ASSISTS.map((assist) => ({
    assist,
    ...toggle(...ASSIST_TEXT[assist], (on) => {
      if (on) chosen.add(assist);
      else chosen.delete(assist);
      link.send("set_assists", { assists: [...chosen] });
    }),
  }));
  group.append(...toggles.map(({ element }) => element));

  watchLobby(
    link,
    signal,
    ({ game }) => ({ game, on: link.slot?.assists, playing: link.slot?.playing === true }),
    ({ game, on, playing }) => {
      chosen = new Set(on);
      const moves = lessonsOf(GAME_CLIENTS[game]);
      for (const { assist, element, show } of toggles) {
        show(chosen.has(assist));
        element.hidden = !moves.some((move) => isExcused(move, [assist]));
      }
      group.hidden = playing || toggles.every(({ element }) => element.hidden);
    },
  );
  return group;
}

export function partyMenu(link: PhoneLink, onLeave: () => void, signal: AbortSignal): HTMLElement[] {
  return [
    assists(link, signal),
    el("div", {}, el("h3", { className: "ui-heading" }, "Players"), roster(link, signal)),
    button("Leave the party", onLeave),
  ];
}

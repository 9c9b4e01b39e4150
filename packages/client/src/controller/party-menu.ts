import { ASSISTS, type Assist } from "@romp/shared/protocol/lobby";
import { GAME_CLIENTS } from "../games/registry.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { el } from "../ui/dom.ts";
import { watchLobby } from "../ui/watch-lobby.ts";
import { button, toggle } from "../ui/widgets.ts";
import { roster } from "./roster.ts";

const ASSIST_TEXT: Record<Assist, [label: string, detail: string]> = {
  auto_run: ["Auto-run", "Your hero runs without you"],
  no_jump: ["No jumping", "Hurdles are jumped for you"],
  no_plank: ["No planking", "Gorges are flown for you"],
};

function assists(link: PhoneLink, signal: AbortSignal): HTMLElement {
  const group = el("fieldset", { className: "ui-group" }, el("legend", {}, "Assists"));
  // Kept here as well, so that a second tap before the server has answered does not undo the first.
  let chosen = new Set<Assist>();
  const toggles = ASSISTS.map((assist) =>
    toggle(...ASSIST_TEXT[assist], (on) => {
      if (on) chosen.add(assist);
      else chosen.delete(assist);
      link.send("set_assists", { assists: [...chosen] });
    }),
  );
  group.append(...toggles.map(({ element }) => element));

  watchLobby(
    link,
    signal,
    ({ game }) => ({ game, on: link.slot?.assists, playing: link.slot?.playing === true }),
    ({ game, on, playing }) => {
      chosen = new Set(on);
      for (const [index, assist] of ASSISTS.entries()) toggles[index]?.show(chosen.has(assist));
      group.hidden = playing || GAME_CLIENTS[game]?.needsWorld === true;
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

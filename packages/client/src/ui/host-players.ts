import { BOT_SKILLS, type Lobby } from "@romp/shared/protocol/lobby";
import type { Link } from "../net/link.ts";
import { el, fill } from "./dom.ts";
import type { GameMenu } from "./game-menu.ts";
import { watchLobby } from "./watch-lobby.ts";
import { button } from "./widgets.ts";
import { capitalised } from "./wording.ts";

function playersOf({ slots, hostId }: Lobby): { playerId: string; name: string; note: string; canHost: boolean }[] {
  return slots.flatMap(({ playerId, name, bot, connected }) => {
    if (playerId === null) return [];
    const note = bot ? `${bot} bot` : playerId === hostId ? "host" : connected ? "" : "away";
    return { playerId, name, note, canHost: note === "" };
  });
}

/** Everyone seated, with the means to remove them or hand over, and to add bots. */
export function hostPlayers(link: Link, games: GameMenu, signal: AbortSignal, ownId: () => string | null): HTMLElement {
  const list = el("ul", { className: "host-players" });
  watchLobby(link, signal, playersOf, (players) => {
    const rows = players.map(({ playerId, name, note, canHost }) => {
      const handOver = button("Make host", () => link.send("transfer_host", { playerId }));
      handOver.ariaLabel = `Make host: ${name}`;
      const remove = button("Remove", () => link.send("kick_player", { playerId }));
      remove.ariaLabel = `Remove ${name}`;
      const who = el("span", {}, el("bdi", {}, name), " ", el("small", {}, note));
      return el("li", {}, who, canHost && handOver, playerId !== ownId() && remove);
    });
    fill(list, ...rows, rows.length === 0 && el("li", {}, "Nobody yet"));
  });

  const adders = BOT_SKILLS.map((skill) => {
    const add = button(`+ ${capitalised(skill)}`, () => link.send("add_bot", { skill }));
    add.ariaLabel = `Add ${skill} bot`;
    return add;
  });
  const bots = el("div", { className: "host-row host-bots" }, el("span", {}, "Bots"), ...adders);
  watchLobby(
    link,
    signal,
    ({ game, phase }) => phase !== "playing" && games[game]?.hasBots === true,
    (offered) => {
      bots.hidden = !offered;
    },
  );

  return el("div", {}, el("h3", { className: "ui-heading" }, "Players"), list, bots);
}

import { BOT_SKILLS, type Lobby } from "@romp/shared/protocol/lobby";
import type { Link } from "../net/link.ts";
import { hostWords } from "../words/host.ts";
import { el, fill } from "./dom.ts";
import type { GameMenu } from "./game-menu.ts";
import { hostNames } from "./host-names.ts";
import { playerEditor } from "./host-player-editor.ts";
import { icon } from "./icon.ts";
import { ROOMY_SEATS } from "./seating.ts";
import { watchLobby } from "./watch-lobby.ts";
import { button } from "./widgets.ts";

interface PlayerRow {
  playerId: string;
  name: string;
  note: string;
  isPerson: boolean;
  canHost: boolean;
  canGo: boolean;
}

/** `ownId` is null on the big screen and an adult's phone. A phone that is not the owner's is standing in, and cannot take the party. */
function playersOf({ slots, hostId, ownerId, inCharge }: Lobby, ownId: string | null): PlayerRow[] {
  const isStandIn = ownId !== null && ownId !== ownerId;
  return slots.flatMap(({ playerId, name, bot, connected }) => {
    if (playerId === null) return [];
    const note = bot
      ? hostWords.botNote({ skill: bot })
      : playerId === hostId
        ? hostWords.hostNote()
        : connected
          ? ""
          : hostWords.awayNote();
    const canGo = playerId !== ownId && !(isStandIn && playerId === ownerId);
    return {
      playerId,
      name,
      note,
      isPerson: !bot,
      canHost: note === "" && !isStandIn && inCharge === "players",
      canGo,
    };
  });
}

/** Everyone seated, with the means to edit or remove them or hand over, and to add bots. */
export function hostPlayers(link: Link, games: GameMenu, signal: AbortSignal, ownId: () => string | null): HTMLElement {
  const list = el("ul", { className: "host-players" });
  const editor = playerEditor(link, signal);
  const select = (lobby: Lobby): PlayerRow[] => playersOf(lobby, ownId());
  watchLobby(link, signal, select, (players) => {
    const isCrowded = players.length > ROOMY_SEATS;
    list.classList.toggle("crowded", isCrowded);
    if (isCrowded) players.sort((one, other) => one.name.localeCompare(other.name));
    const rows = players.map(({ playerId, name, note, isPerson, canHost, canGo }) => {
      const handOver = button(hostWords.makeHost(), () => link.send("transfer_host", { playerId }));
      handOver.ariaLabel = hostWords.makeHostNamed({ name });
      const remove = button(hostWords.remove(), () => link.send("kick_player", { playerId }));
      remove.ariaLabel = hostWords.removeNamed({ name });
      const edit = button(icon("pencil"), () => editor.toggleFor(playerId));
      edit.ariaLabel = hostWords.editNamed({ name });
      edit.title = hostWords.edit();
      const who = el("span", {}, el("bdi", {}, name), " ", el("small", {}, note));
      return el("li", {}, who, isPerson && edit, canHost && handOver, canGo && remove);
    });
    fill(list, ...rows, rows.length === 0 && el("li", {}, hostWords.nobodyYet()));
  });

  const adders = BOT_SKILLS.map((skill) => {
    const add = button(hostWords.botButton({ skill }), () => link.send("add_bot", { skill }));
    add.ariaLabel = hostWords.addBot({ skill });
    return add;
  });
  const bots = el("div", { className: "host-row host-bots" }, el("span", {}, hostWords.bots()), ...adders);
  watchLobby(
    link,
    signal,
    ({ game, phase }) => phase !== "playing" && games[game]?.hasBots === true,
    (offered) => {
      bots.hidden = !offered;
    },
  );

  const heading = el("h3", { className: "ui-heading" }, hostWords.players());
  const players = el("div", {}, heading, list, editor.element, bots);
  return el("div", { className: "host-panel" }, players, hostNames(link, signal));
}

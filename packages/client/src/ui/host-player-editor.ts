import type { Slot } from "@romp/shared/protocol/lobby";
import { cleanName } from "@romp/shared/protocol/typed-text";
import type { Link } from "../net/link.ts";
import { hostWords } from "../words/host.ts";
import { el } from "./dom.ts";
import { button, toggle } from "./widgets.ts";

interface PlayerEditor {
  /** Keep it outside the list of players, which is rebuilt under a typing finger whenever anyone joins. */
  element: HTMLElement;
  /** Opens it on this player, or closes it if it is open on them. */
  toggleFor(playerId: string): void;
}

/** A name to edit. `show` leaves what is being typed alone, until the name changes or a new one has been asked for. */
export function nameRow(rename: (name: string) => void): { element: HTMLElement; show(name?: string): void } {
  let shown: string | undefined;
  const input = el("input", {
    type: "text",
    ariaLabel: hostWords.playerName(),
    dir: "auto",
    attributes: { autocomplete: "off" },
    spellcheck: false,
    enterKeyHint: "done",
    onkeydown: ({ key, isComposing }) => void (key === "Enter" && !isComposing && renameAsTyped()),
  });
  function renameAsTyped(): void {
    const name = cleanName(input.value);
    if (!name) return;
    shown = undefined;
    rename(name);
  }
  return {
    element: el("div", { className: "host-row" }, input, button(hostWords.rename(), renameAsTyped)),
    show(name): void {
      if (name && name !== shown) input.value = name;
      shown = name;
    },
  };
}

/** One player's name and pace, for the host to set. */
export function playerEditor(link: Link, signal: AbortSignal): PlayerEditor {
  let editedId: string | undefined;
  const edited = (): Slot | undefined => link.lobby?.slots.find(({ playerId }) => playerId === editedId);

  function rename(name?: string): void {
    if (editedId) link.send("rename_player", { playerId: editedId, ...(name && { name }) });
  }
  const name = nameRow(rename);
  const gentle = toggle(hostWords.gentle(), hostWords.gentleWhy(), (on) => {
    const others = edited()?.assists.filter((assist) => assist !== "gentle") ?? [];
    if (editedId) link.send("set_player_assists", { playerId: editedId, assists: on ? [...others, "gentle"] : others });
  });
  const element = el(
    "div",
    { className: "host-editor", hidden: true },
    name.element,
    button(hostWords.pickName(), () => rename()),
    gentle.element,
  );

  function show(): void {
    const slot = edited();
    element.hidden = !slot;
    gentle.show(slot?.assists.includes("gentle") === true);
    name.show(slot?.name);
  }
  // A refused change leaves the lobby as it was, and the switch must go back to match.
  for (const news of ["lobby_update", "error"] as const) link.on(news, show, signal);

  return {
    element,
    toggleFor(playerId): void {
      editedId = playerId === editedId ? undefined : playerId;
      show();
      element.scrollIntoView({ block: "nearest" });
    },
  };
}

import { COST_SHELLS } from "@romp/shared/games/island/building";
import { PIECES } from "@romp/shared/games/island/land";
import { EMOTES } from "@romp/shared/games/island/view";
import { buzz, type Child, el, fill, touchKey } from "../../../kit/index.ts";
import { type Art, pictureOf } from "../art/art.ts";
import { SAMPLES } from "../art/pieces.ts";
import { EMOTE_ARTS, SHELL, SHOVEL } from "../art/tokens.ts";
import type { OwnPlayer, Tool } from "../play/own-player.ts";
import { emoteNames, toolNames, words } from "../words.ts";

function pictureKey(name: string, art: Art, onDown: () => void, ...labels: Child[]): HTMLButtonElement {
  const key = touchKey({ name, icon: "star", onDown });
  fill(key, pictureOf(art), ...labels);
  // A mouse must not take the focus, or Space would press this key instead of building.
  key.onmousedown = (event) => event.preventDefault();
  return key;
}

export function emoteKeys(player: OwnPlayer): HTMLElement {
  const keys = EMOTES.map((emote) => pictureKey(emoteNames[emote](), EMOTE_ARTS[emote], () => player.emote(emote)));
  return el("div", { className: "island-emotes", role: "group", ariaLabel: words.emotes() }, ...keys);
}

function toolKey(player: OwnPlayer, tool: Tool): HTMLButtonElement {
  const use = (): void => {
    buzz(player.whyNot(tool) ? "bad" : "press");
    player.use(tool, performance.now());
  };
  const name = toolNames[tool]();
  const caption = el("span", {}, name);
  if (tool === "remove") return pictureKey(name, SHOVEL, use, caption);
  const price = el("b", {}, pictureOf(SHELL, 48), String(COST_SHELLS[tool]));
  // The space keeps what is seen, such as "Path 1", within the name, so that it can be said to voice control.
  return pictureKey(
    words.pricedPiece({ piece: name, cost: COST_SHELLS[tool] }),
    SAMPLES[tool],
    use,
    caption,
    " ",
    price,
  );
}

/** One tap builds. `refresh` dims the keys that would be refused here; they still answer, with the reason. */
export function toolKeys(player: OwnPlayer): { element: HTMLElement; refresh(): void } {
  const keys = new Map(([...PIECES, "remove"] as const).map((tool) => [tool, toolKey(player, tool)]));
  return {
    element: el("div", { className: "island-tools", role: "group", ariaLabel: words.build() }, ...keys.values()),
    refresh(): void {
      for (const [tool, key] of keys) {
        key.classList.toggle("refused", player.whyNot(tool) !== null);
        key.classList.toggle("held", tool === player.heldPiece);
      }
    },
  };
}

import { withGames } from "../games/offer.ts";
import type { PhoneLink } from "../net/phone-link.ts";
import { hostPanel } from "../ui/host-panel.ts";
import { toast } from "../ui/toast.ts";
import { hostWords } from "../words/host.ts";
import { shareLinks } from "./share-links.ts";

/** The host's panel as a phone has it. Most phones never open it, so it is not in the first load. */
export function hostMenu(link: PhoneLink, close: () => void, signal: AbortSignal): HTMLElement {
  const toWorlds = (way: "pickWorld" | "openWorldPicker", game: string): void => {
    close();
    import("./worlds/world-picker.ts").then(
      (picker) => picker[way](link, game),
      () => toast(hostWords.worldsFailed()),
    );
  };
  const seat = {
    playerId: () => (link.isInCharge ? null : link.playerId),
    pickWorld: (game: string) => toWorlds("pickWorld", game),
    listWorlds: (game: string) => toWorlds("openWorldPicker", game),
    links: shareLinks(link, signal),
  };
  return withGames(signal, (games, life) => hostPanel(link, games, life, seat));
}

import { CUP } from "@romp/shared/protocol/cup";
import { gameClient, gamesOnOffer, refreshGames } from "../games/offer.ts";
import type { DisplayLink } from "../net/display-link.ts";
import { toast } from "../ui/toast.ts";
import { addressWords } from "../words/address.ts";

/** Has the party start on the game that `/?game=ID` names, or says why it cannot. */
export async function askForGame(link: DisplayLink, id: string | undefined): Promise<void> {
  if (id === undefined) return;
  if (id !== CUP) await refreshGames();
  const client = Object.keys(gamesOnOffer()).includes(id) ? gameClient(id) : undefined;
  if (client?.needsWorld) toast(addressWords.needsWorld({ title: client.title }));
  else if (client || id === CUP) link.askedGame = id;
  else toast(addressWords.noSuchGame({ id: id.slice(0, 40) }));
}

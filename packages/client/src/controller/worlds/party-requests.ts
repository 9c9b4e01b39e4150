/** What the picker asks of the party, as promises. */
import { Refusal } from "@romp/shared/protocol/codes";
import { gamesOnOffer } from "../../games/offer.ts";
import type { PhoneLink } from "../../net/phone-link.ts";
import { accountWords } from "../../words/account.ts";
import type { WorldListing } from "./shelf.ts";

/** `ask` sends, and calls `done` once it sees the answer. An error or a lost connection comes instead. */
function request(link: PhoneLink, ask: (done: () => void, signal: AbortSignal) => void): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve, reject) => {
    const check = (): void => {
      if (link.status.state !== "online") reject(new Error(accountWords.offline()));
    };
    link.on("status", check, waiting.signal);
    link.on("error", (error) => reject(Refusal.from(error)), waiting.signal);
    check();
    ask(resolve, waiting.signal);
  }).finally(() => waiting.abort());
}

/** The answer is a lobby that names the game, in a world that `isThere` accepts. */
function requestGame(
  link: PhoneLink,
  choice: { game: string; worldId?: string; home?: boolean },
  isThere: (worldId: string | null) => boolean,
): Promise<void> {
  return request(link, (done, signal) => {
    const check = (): void => void (link.lobby?.game === choice.game && isThere(link.lobby.worldId) && done());
    link.on("lobby_update", check, signal);
    const proof = choice.home ? "deviceId" : "accountToken";
    link.send("select_game", { ...choice, [proof]: link.memory.get(proof) });
    check();
  });
}

export function requestWorld(link: PhoneLink, game: string, { id, isHome }: WorldListing): Promise<void> {
  return requestGame(link, { game, worldId: id, ...(isHome && { home: true }) }, (worldId) => worldId === id);
}

/** The server chooses the world, so this is for a party that is not in it already. */
export function requestOurIsland(link: PhoneLink, game: string): Promise<void> {
  const before = link.lobby?.worldId;
  return requestGame(link, { game, home: true }, (worldId) => worldId !== before);
}

/** Takes the party out of a world that is about to be deleted. */
export async function leaveWorlds(link: PhoneLink, worlds: WorldListing[]): Promise<void> {
  if (!worlds.some(({ id }) => id === link.lobby?.worldId)) return;
  const game = Object.entries(gamesOnOffer()).find(([, { needsWorld }]) => !needsWorld)?.[0] ?? "";
  await requestGame(link, { game }, (worldId) => worldId === null);
}

export function shareWithScreen(link: PhoneLink, { id }: WorldListing): Promise<void> {
  return request(link, (done, signal) => {
    link.on("home:shared", done, signal);
    link.send("share_home", { worldId: id, deviceId: link.memory.get("deviceId") ?? "" });
  });
}

/** The games that this page's server offers, and the one place to look up a game's client. */

import type { GameListing } from "@romp/shared/games/listing";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { language } from "@romp/shared/words/language";
import type { Face } from "../kit/face/face.ts";
import type { GameClient } from "../kit/game-client.ts";
import { api } from "../net/api.ts";
import type { Link } from "../net/link.ts";
import { SERVER_URL } from "../net/server-address.ts";
import { el, fill } from "../ui/dom.ts";
import type { GameMenu } from "../ui/game-menu.ts";
import { clientOf } from "./kit-client.ts";
import { GAME_CLIENTS } from "./registry.ts";

const BUILT_IN_FACES = import.meta.glob<{ default: Face }>("./*/face.ts");
const BUILT_IN_ICONS = import.meta.glob<string>("./*/icon.svg", { query: "?url", import: "default", eager: true });

/** A game that is withdrawn stays here, since a party may still be playing it. */
const known = new Map<string, { listing: GameListing; client: GameClient }>();
let listings: readonly GameListing[] = [];
let fetching = Promise.resolve();
const changes = new EventTarget();

/** Under `followGames`, this knows every game that its lobby names. */
export const gameClient = (id: string): GameClient | undefined => GAME_CLIENTS[id] ?? known.get(id)?.client;

export const gameTitle = (id: string): string => gameClient(id)?.title ?? id;

const gameListing = (id: string): GameListing | undefined => known.get(id)?.listing;

/** For an `<img>`. An outside game's SVG must never become part of the page. */
export function gameIconUrl(id: string): string | undefined {
  const path = gameListing(id)?.icon;
  return path ? SERVER_URL + path : BUILT_IN_ICONS[`./${id}/icon.svg`];
}

/** By id, in the server's order. Until it has answered, the games that the page was built around. */
export function gamesOnOffer(): Record<string, GameClient> {
  const ids = listings.length > 0 ? listings.map(({ id }) => id) : Object.keys(GAME_CLIENTS);
  const games: Record<string, GameClient> = {};
  for (const id of ids) {
    const client = gameClient(id);
    if (client) games[id] = client;
  }
  return games;
}

/** Undefined for a built-in game that is newer than these pages, as on a static host that was not updated. */
function faceLoader({ id, face }: GameListing): (() => Promise<{ default: Face }>) | undefined {
  if (!face) return BUILT_IN_FACES[`./${id}/face.ts`];
  let loading: Promise<{ default: Face }> | undefined;
  return () => (loading ??= import("./outside-face.ts").then((it) => it.loadOutsideFace(id, SERVER_URL + face)));
}

function learn(games: GameListing[]): void {
  const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
  if (isSame(games, listings)) return;
  listings = games;
  for (const listing of games) {
    if (isSame(listing, gameListing(listing.id))) continue;
    const loadFace = faceLoader(listing);
    const client = GAME_CLIENTS[listing.id] ?? (loadFace && clientOf(listing, loadFace));
    if (client) known.set(listing.id, { listing, client });
  }
  changes.dispatchEvent(new Event("change"));
}

/** Never fails: with no answer the list stays as it was, and the link says what is wrong. */
export function refreshGames(): Promise<void> {
  // One after another, so that an old answer cannot overtake a new one.
  fetching = fetching
    .then(() => api<{ games: GameListing[] }>(language() === "en" ? "/games" : `/games?language=${language()}`))
    .then(
      ({ games }) => learn(games),
      () => {},
    );
  return fetching;
}

/** Keeps the list up to date. Only a lobby that names a game not yet known waits for it. */
export function followGames(link: Link, signal: AbortSignal): void {
  const isKnown = ({ game, cup }: Lobby): boolean => [game, ...(cup?.choices ?? [])].every((id) => gameClient(id));
  link.loadFor = (lobby) => (isKnown(lobby) ? null : refreshGames());
  link.on("games_changed", refreshGames, signal);
  // The server may have come back with other games.
  link.on("status", ({ state }) => state === "online" && refreshGames(), signal);
}

function onGamesChanged(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener("change", listener, { signal });
}

function menu(): GameMenu {
  return Object.fromEntries(
    Object.entries(gamesOnOffer()).map(([id, client]) => {
      const { maxPlayers, inCup, moves } = gameListing(id) ?? {};
      return [id, { ...client, iconUrl: gameIconUrl(id), maxPlayers, inCup, reads: moves }];
    }),
  );
}

/** Holds what `build` makes of the games on offer, and builds it again when they change. */
export function withGames(
  signal: AbortSignal,
  build: (games: GameMenu, signal: AbortSignal) => HTMLElement,
): HTMLElement {
  const holder = el("div", {});
  holder.style.display = "contents";
  let life = new AbortController();
  const show = (): void => {
    life.abort();
    life = new AbortController();
    fill(holder, build(menu(), life.signal));
  };
  signal.addEventListener("abort", () => life.abort());
  onGamesChanged(show, signal);
  show();
  return holder;
}

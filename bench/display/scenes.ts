/** What the display is measured on. Each fills a party, and calls `measure` while there is something to see. */
import type { Page } from "playwright-core";
import { inPhase } from "../../harness/party.ts";
import { crowdAccount, joinCrowd, type PartyRoom } from "../../packages/server/src/cli/fakes/crowd.ts";
import type { JsonClient } from "../../packages/server/src/cli/fakes/json-client.ts";
import { GAMES } from "../../packages/shared/src/games/registry.ts";
import { HERO_IDS } from "../../packages/shared/src/heroes.ts";
import { joinRacingPhone, type RacingPhone } from "./racing-phone.ts";

const ISLANDERS = 50;

export interface Venue {
  url: string;
  display: Page;
  code: string;
  sessionId: string;
  openPhone(address: string): Promise<Page>;
  /** Adds a row to the table, from this share of the time that a case is given. */
  measure(scene: string, players: number, leastFps: number, share?: number): Promise<void>;
}

export async function seatRacers({ url, code }: Venue, count: number, firstHero = 0): Promise<RacingPhone[]> {
  const phones = [];
  for (const [index, heroId] of HERO_IDS.slice(firstHero, firstHero + count).entries()) {
    phones.push(await joinRacingPhone(url, code, heroId, 0.95 - 0.01 * index));
  }
  return phones;
}

export function getReady(phones: RacingPhone[]): void {
  for (const { client } of phones) client.send("set_ready", { ready: true });
}

/** It listens throughout, since two lobbies can arrive in one read. */
async function choose(host: JsonClient | undefined, choice: { game: string }): Promise<void> {
  const { promise: chosen, resolve } = Promise.withResolvers<void>();
  const stop = host?.on("lobby_update", ({ lobby }) => lobby.game === choice.game && resolve());
  host?.send("select_game", choice);
  await chosen.finally(stop);
}

/** `afterEach` runs in the lobby after each race. */
export async function races(venue: Venue, players: number, count: number, afterEach: () => unknown): Promise<void> {
  const { display } = venue;
  const phones = await seatRacers(venue, players);
  for (let race = 0; race < count; race++) {
    getReady(phones);
    await display.locator(".race-pane").first().waitFor();
    await venue.measure("Race", players, players > 4 ? 20 : 30);
    phones[0]?.client.send("end_game");
    await inPhase(display, "lobby");
    await display.locator(".seat").first().waitFor();
    await afterEach();
  }
}

export async function island(venue: Venue): Promise<void> {
  const { url, sessionId, display } = venue;
  const accountToken = await crowdAccount(url);
  const headers = { "content-type": "application/json", authorization: `Bearer ${accountToken}` };
  const body = JSON.stringify({ name: "Crowd" });
  const { world } = await (await fetch(`${url}/worlds`, { method: "POST", headers, body })).json();
  for (let index = 0; index < ISLANDERS; index++) {
    const { room } = await joinCrowd(url, sessionId, index);
    if (index === 0) {
      room.send("select_game", { game: "island", worldId: world.id, accountToken });
      while (room.state.lobby?.game !== "island") await new Promise((changed) => room.onStateChange.once(changed));
    }
    room.send("select_hero", { heroId: HERO_IDS[index % HERO_IDS.length] });
    room.send("set_ready", { ready: true });
  }
  await display.getByText(`${ISLANDERS} on the island`).waitFor();
  await venue.measure("Island", ISLANDERS, 30);
}

/** The three scenes on the funfair's stage. */
export async function stage(venue: Venue): Promise<void> {
  const phones = await seatRacers(venue, HERO_IDS.length);
  await venue.measure("Lobby", phones.length, 30, 1 / 3);
  await choose(phones[0]?.client, { game: "tug" });
  getReady(phones);
  await inPhase(venue.display, "playing");
  await venue.measure("Tug", phones.length, 30, 1 / 3);
  for (const { body } of phones.slice(1)) body.run(0);
  await inPhase(venue.display, "results");
  await venue.measure("Results", phones.length, 30, 1 / 3);
}

/** Each of the Cup's games, with one person and bots in every other seat. */
export async function games(venue: Venue): Promise<void> {
  const phones = await seatRacers(venue, 1);
  const host = phones[0]?.client;
  for (const { id, words } of GAMES.filter(({ id, effort }) => effort && id !== "dash" && id !== "tug")) {
    await choose(host, { game: id });
    for (const _ of HERO_IDS.slice(1)) host?.send("add_bot");
    getReady(phones);
    await inPhase(venue.display, "playing");
    await venue.measure(words?.title() ?? id, HERO_IDS.length, 30);
    host?.send("end_game");
    await inPhase(venue.display, "lobby");
  }
}

/** Each game that takes a crowd, full of fake phones. */
export async function crowd(venue: Venue): Promise<void> {
  const rooms: PartyRoom[] = [];
  for (const { id, words, maxPlayers } of GAMES.filter((game) => game.match && game.maxPlayers > HERO_IDS.length)) {
    rooms[0] ??= (await joinCrowd(venue.url, venue.sessionId, 0)).room;
    const [host] = rooms;
    host.send("select_game", { game: id });
    while (host.state.lobby?.game !== id) await new Promise((changed) => host.onStateChange.once(changed));
    while (rooms.length < maxPlayers) rooms.push((await joinCrowd(venue.url, venue.sessionId, rooms.length)).room);
    for (const [index, room] of rooms.entries()) {
      room.send("select_hero", { heroId: HERO_IDS[index % HERO_IDS.length] });
      room.send("set_ready", { ready: true });
    }
    await inPhase(venue.display, "playing");
    await venue.measure(words?.title() ?? id, maxPlayers, 30);
    host.send("end_game");
    await venue.display.waitForSelector('body:not([data-phase="playing"])', { state: "attached" });
  }
}

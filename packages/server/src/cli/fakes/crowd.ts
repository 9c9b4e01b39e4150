/** colyseus.js clients that play as phones do, for load. */

import { setTimeout as sleep } from "node:timers/promises";
import type { DashEvent } from "@romp/shared/games/dash/view";
import type { GameListing } from "@romp/shared/games/listing";
import { HERO_IDS } from "@romp/shared/heroes";
import { CUP } from "@romp/shared/protocol/cup";
import { MAX_PLAYER_COUNT } from "@romp/shared/protocol/lobby";
import type { ServerMessages } from "@romp/shared/protocol/server-messages";
import type { PartyState } from "@romp/shared/sync/party-state";
import { Client, type Room } from "colyseus.js";
import { nanoid } from "nanoid";
import { cupManners } from "./cup-manners.ts";
import { joinAudience } from "./fake-audience.ts";
import { FakeBody, type Send } from "./fake-body.ts";

export type PartyRoom = Room<unknown, PartyState>;

export interface CrowdPlayer {
  room: PartyRoom;
  seat: ServerMessages["session:joined"];
}

export interface CrowdParty {
  display: PartyRoom;
  players: CrowdPlayer[];
}

const STEPS_PER_SECOND = 15;
/** Running in a circle of about 8 m keeps a player inside the clearing, and always moving. */
const TURN_PER_STEP = 0.033;

async function post<Reply>(url: string, body: object, token = ""): Promise<Reply> {
  const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return (await response.json()) as Reply;
}

/** A throwaway account, which stays in the server's database. */
export async function crowdAccount(url: string): Promise<string> {
  const credentials = { email: `crowd-${nanoid(8)}@example.com`, password: nanoid() };
  return (await post<{ token: string }>(`${url}/auth/register`, credentials)).token;
}

function runInCircles(room: PartyRoom, heading: number): () => void {
  const beganAtMs = performance.now();
  let seq = 0;
  const timer = setInterval(() => {
    while (seq < ((performance.now() - beganAtMs) * STEPS_PER_SECOND) / 1000) {
      const angle = heading + ++seq * TURN_PER_STEP;
      room.send("phone:move", { seq, x: Math.cos(angle), y: Math.sin(angle), gait: "run" });
    }
  }, 1000 / STEPS_PER_SECOND);
  return () => clearInterval(timer);
}

/** Joins, or with a token returns. It plays every game that starts, votes in a Cup, and asks for a rematch. */
export async function joinCrowd(url: string, sessionId: string, index: number, token?: string): Promise<CrowdPlayer> {
  const room: PartyRoom = await new Client(url).joinById(sessionId, { token });
  room.reconnection.enabled = false;
  const send: Send = (type, data) => room.connection.isOpen && room.send(type, data);
  let body: FakeBody | undefined;
  const seat = Promise.withResolvers<CrowdPlayer["seat"]>();
  let stopWalking: (() => void) | undefined;
  room.onMessage("*", (type, data) => {
    if (type === "session:joined") {
      body ??= new FakeBody(send, data.heartbeatMs);
      seat.resolve(data);
    }
    if (type === "game:event") body?.react(data as DashEvent);
    if (type === "game:over") room.send("set_ready", { ready: true });
    if (type !== "game:scene") return;
    if (data.game !== "island") body?.play(data.game, (6 + (index % 5)) / 10);
    else if (data.scene.own) stopWalking ??= runInCircles(room, index);
  });
  const answerCup = cupManners(send, index);
  room.onStateChange(({ lobby }) => answerCup(lobby.cup));
  room.onLeave((code) => {
    body?.fallSilent();
    stopWalking?.();
    seat.reject(new Error(`Closed with ${code} before it had a seat.`));
  });
  return { room, seat: await seat.promise };
}

/** One display and its players, all ready. A world game needs `accountToken`. */
export async function startCrowdParty(
  url: string,
  game: string,
  size: number,
  accountToken?: string,
): Promise<CrowdParty> {
  const world =
    accountToken && (await post<{ world: { id: string } }>(`${url}/worlds`, { name: "Crowd" }, accountToken)).world;
  const playerCount = size <= MAX_PLAYER_COUNT ? size : null;
  const options = world ? { game, worldId: world.id, accountToken } : { game, playerCount };
  const display: PartyRoom = await new Client(url).create("party", options);
  display.reconnection.enabled = false;
  display.onMessage("*", () => {});
  const players = await Promise.all(Array.from({ length: size }, (_, index) => joinCrowd(url, display.roomId, index)));
  players.forEach(({ room }, index) => {
    room.send("select_hero", { heroId: HERO_IDS[index % HERO_IDS.length] });
    room.send("set_ready", { ready: true });
  });
  return { display, players };
}

export async function fakeCrowd(
  url: string,
  game: string,
  sessions: number,
  size: number,
  durationS: number,
  audience = 0,
): Promise<void> {
  const { games } = (await (await fetch(`${url}/games`)).json()) as { games: GameListing[] };
  const listing = games.find(({ id }) => id === game);
  if (!listing && game !== CUP)
    throw new Error(`That server has no game "${game}". It has ${games.map(({ id }) => id).join(", ")}.`);
  const accountToken = listing?.needsWorld ? await crowdAccount(url) : undefined;
  const parties: CrowdParty[] = [];
  while (parties.length < sessions) parties.push(await startCrowdParty(url, game, size, accountToken));
  const rooms: Room[] = parties.flatMap(({ display, players }) => [display, ...players.map(({ room }) => room)]);
  for (const { display } of parties) rooms.push(...(await joinAudience(url, display.roomId, audience)));
  console.log(`${sessions} sessions of ${size} are playing ${game} for ${durationS} s`);
  if (audience > 0) console.log(`Each has an audience of ${audience}`);
  await sleep(durationS * 1000);
  const open = rooms.filter((room) => room.connection.isOpen);
  await Promise.all(open.map((room) => room.leave()));
  if (open.length < rooms.length)
    throw new Error(`${rooms.length - open.length} of ${rooms.length} sockets were closed.`);
  console.log(`All ${rooms.length} sockets stayed open`);
}

/** colyseus.js clients that watch as phones do, for load. */
import { setTimeout as sleep } from "node:timers/promises";
import { type AudienceLobby, CHEERS, cheerGapMs } from "@romp/shared/protocol/audience";
import { between, pick, type Random, seeded } from "@romp/shared/random";
import { Client, type Room } from "colyseus.js";

/** With this pause, they come no faster than one address may. */
const AT_ONCE = 25;
const PAUSE_MS = 50;
/** People take a while to make up their minds, and some then change them. */
const THINKING_MS = 4000;
const CHANGE_OF_MIND = 0.2;

/** It cheers about as often as a page lets it, backs a player, and votes whenever there is a vote. */
async function joinFan(url: string, sessionId: string, random: Random): Promise<Room> {
  const room = await new Client(url).joinById(sessionId, { audience: true, wantsSeat: false });
  room.reconnection.enabled = false;
  const send = (type: string, data: object): unknown => room.connection.isOpen && room.send(type, data);
  let lobby: AudienceLobby | undefined;
  const choose = (): void => {
    if (lobby?.cup?.choices.length) send("vote_game", { game: pick(random, lobby.cup.choices) });
    else if (lobby?.slots.length) send("audience:back", { playerId: pick(random, lobby.slots).playerId });
  };
  room.onMessage("*", (type, data) => {
    if (type !== "lobby_update") return;
    const isNews = !lobby || data.lobby.cup?.stage !== lobby.cup?.stage;
    lobby = data.lobby;
    if (isNews) setTimeout(choose, between(random, 0, THINKING_MS)).unref();
  });
  const cheer = (): void => {
    send("audience:cheer", { kind: pick(random, CHEERS) });
    if (between(random, 0, 1) < CHANGE_OF_MIND) choose();
    timer = setTimeout(cheer, Math.max(1000, cheerGapMs(lobby?.audience ?? 0)) * between(random, 1, 1.2));
  };
  let timer = setTimeout(cheer, between(random, 0, 2000));
  room.onLeave(() => clearTimeout(timer));
  return room;
}

export async function joinAudience(url: string, sessionId: string, count: number): Promise<Room[]> {
  const random = seeded(count);
  const rooms: Room[] = [];
  while (rooms.length < count) {
    const batch = Array.from({ length: Math.min(AT_ONCE, count - rooms.length) }, () =>
      joinFan(url, sessionId, random),
    );
    const [joined] = await Promise.all([Promise.all(batch), sleep(PAUSE_MS)]);
    rooms.push(...joined);
  }
  return rooms;
}

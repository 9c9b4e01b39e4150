/** The players. They run apart from the server, and apart from the process that times it. */
import { setTimeout as sleep } from "node:timers/promises";
import { Pulse } from "../packages/client/src/net/pulse.ts";
import {
  type CrowdParty,
  crowdAccount,
  joinCrowd,
  type PartyRoom,
  startCrowdParty,
} from "../packages/server/src/cli/fakes/crowd.ts";
import { joinAudience } from "../packages/server/src/cli/fakes/fake-audience.ts";
import { between, nextSeed, seeded } from "../packages/shared/src/random.ts";
import { startJsonRace } from "./json-race.ts";

const [url = ""] = process.argv.slice(2);
const parties: CrowdParty[] = [];
const audience: PartyRoom[] = [];
const random = seeded(1);

/** Pings when a page would. Returns the function to call with the type of each message heard. */
function pulseOf(ping: () => void, isAudience = false): (type: unknown) => void {
  let pulse: Pulse | undefined;
  const start = (): void => {
    pulse = new Pulse(ping, () => pulse?.stop());
    pulse.relax(isAudience);
  };
  setTimeout(start, between(random, 0, 5000));
  return (type) => (type === "pong" ? pulse?.pong() : pulse?.postpone());
}

function keepPinging(room: PartyRoom, isAudience = false): void {
  const hear = pulseOf(() => room.connection.isOpen && room.send("ping"), isAudience);
  room.onStateChange(() => hear("patch"));
  room.onMessage("*", hear);
}

async function addParty(game: string, size: number, accountToken?: string): Promise<void> {
  const party = await startCrowdParty(url, game, size, accountToken);
  parties.push(party);
  for (const room of [party.display, ...party.players.map((player) => player.room)]) keepPinging(room);
}

async function addJsonRace(courseSeed?: number): Promise<void> {
  for (const phone of await startJsonRace(url, courseSeed)) {
    const hear = pulseOf(() => phone.send("ping"));
    for (const type of ["pong", "game:event"] as const) phone.on(type, () => hear(type));
  }
}

/** Payloads and their WebSocket headers. */
async function bytesPerSecond(room: PartyRoom, ms: number): Promise<number> {
  let bytes = 0;
  const { ws } = room.connection.transport as unknown as { ws: WebSocket };
  ws.addEventListener("message", ({ data: { byteLength } }) => {
    bytes += byteLength + (byteLength < 126 ? 2 : 4);
  });
  await sleep(ms);
  return (1000 * bytes) / ms;
}

/** Resolves true if the player got their own seat back. */
async function dropAndReturn({ display, players }: CrowdParty, index: number): Promise<boolean> {
  const { room, seat } = players[index] ?? {};
  room?.connection.close();
  await sleep(between(random, 500, 10_000));
  const back = await joinCrowd(url, display.roomId, index, seat?.token);
  players[index] = back;
  keepPinging(back.room);
  back.room.send("set_ready", { ready: true });
  return back.seat.playerId === seat?.playerId;
}

const jobs = {
  async addRaces(count: number, door: "ws" | "colyseus", isBaseline = false): Promise<void> {
    for (let added = 0; added < count; added++) {
      if (door === "colyseus") await addParty("dash", 4);
      else await addJsonRace(isBaseline ? nextSeed(random) : undefined);
    }
  },

  async addIsland(size: number): Promise<void> {
    await addParty("island", size, await crowdAccount(url));
  },

  async addAudience(sessionId: string, count: number): Promise<void> {
    audience.push(...(await joinAudience(url, sessionId, count)));
    for (const room of audience) keepPinging(room, true);
  },

  audienceConnected: (): number => audience.filter((room) => room.connection.isOpen).length,

  /** The most that any display, and any phone, is sent in a second, on average over the next `ms`. */
  async traffic(ms: number): Promise<{ display: number; phone: number }> {
    const most = async (rooms: PartyRoom[]): Promise<number> =>
      Math.max(...(await Promise.all(rooms.map((room) => bytesPerSecond(room, ms)))));
    const phones = parties.flatMap(({ players }) => players.map(({ room }) => room));
    const [display, phone] = await Promise.all([most(parties.map((party) => party.display)), most(phones)]);
    return { display, phone };
  },

  /** Five times a second, somebody drops for up to ten. */
  async churn(ms: number): Promise<{ drops: number; returns: number; openDisplays: number }> {
    const trips: Promise<boolean>[] = [];
    for (const endMs = performance.now() + ms; performance.now() < endMs; await sleep(200)) {
      const [party, index] = [parties[nextSeed(random) % parties.length], nextSeed(random) % 4];
      if (party?.players[index]?.room.connection.isOpen) trips.push(dropAndReturn(party, index).catch(() => false));
    }
    const returns = (await Promise.all(trips)).filter(Boolean).length;
    return { drops: trips.length, returns, openDisplays: parties.filter((it) => it.display.connection.isOpen).length };
  },

  /** The cores that this process keeps busy. Near 1, it is no longer sending all that it should. */
  async cores(ms: number): Promise<number> {
    const before = process.cpuUsage();
    await sleep(ms);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / ms;
  },
};

export type Jobs = typeof jobs;

process.on("message", async ({ id, job, args }: { id: number; job: keyof Jobs; args: unknown[] }) => {
  process.send?.({ id, result: await Reflect.apply(jobs[job], jobs, args) });
});
process.on("disconnect", () => process.exit());

/** One more race, in this process, whose moves are timed from the phone's send to the display's decoded message. */
import { setTimeout as sleep } from "node:timers/promises";
import type { FakeBody } from "../packages/server/src/cli/fakes/fake-body.ts";
import { type DOORS, enter, openSocket, type TestClient } from "../packages/server/test/clients.ts";
import { HERO_IDS } from "../packages/shared/src/heroes.ts";
import type { GameFrame, ServerMessage } from "../packages/shared/src/protocol/server-messages.ts";
import { between, seeded } from "../packages/shared/src/random.ts";
import { bodyFor } from "./baselines/players.ts";

const TICK_MS = 1000 / 30;

type Entering = Parameters<typeof enter>;
export type Door = (typeof DOORS)[number];

export interface Timing {
  p50Ms: number;
  p99Ms: number;
  /** How far the game's clock moved in each second, in ticks. A frame is sent for only some of them. */
  ticksPerSecond: number;
}

async function join(url: string, door: Door, type: Entering[2], data: Entering[3]): Promise<TestClient> {
  if (door === "colyseus") return enter(url, door, type, data);
  // The baselines send no lobby, which `enter` would wait for.
  const client = await openSocket(url);
  client.send(type, data);
  await client.until(() => client.welcome);
  return client;
}

/** Starts the race, and returns a function that times it for `ms` and then ends it. `host` is a display for four. */
export async function startTimedRace(
  url: string,
  door: Door,
  host?: TestClient,
): Promise<(ms: number) => Promise<Timing>> {
  const display = host ?? (await join(url, door, "display:create_session", { playerCount: 4 }));
  const bodies: FakeBody[] = [];
  const phones: TestClient[] = [];
  for (const heroId of HERO_IDS.slice(0, 4)) {
    const phone = await join(url, door, "phone:join", { sessionId: display.welcome?.sessionId });
    phone.send("select_hero", { heroId });
    phone.send("set_ready", { ready: true });
    phones.push(phone);
    bodies.push(bodyFor(phone.welcome, phone.send));
  }
  for (const body of bodies) body.run(0.7);

  let awaited: { lane: number | null; arrive(atMs: number): void } | undefined;
  const frames: { atMs: number; timeMs: number }[] = [];
  display.hear = (type, data) => {
    const atMs = performance.now();
    if (type === "audience:tally") display.heard.push({ type, data } as ServerMessage);
    if (type === "game:state") frames.push({ atMs, timeMs: (data as GameFrame).timeMs });
    // The relay passes on the phone's own words.
    const isJump = type === "input:event" || type === "phone:jump";
    const lane = isJump ? null : (data as { lane?: number } | undefined)?.lane;
    if (lane === awaited?.lane) awaited?.arrive(atMs);
  };

  return async (ms) => {
    const random = seeded(2);
    // One tick wide, so that moves fall evenly between a server's ticks.
    const gapMs = (): number => between(random, 3, 3 + TICK_MS);
    const delays: number[] = [];
    frames.length = 0;
    for (const endMs = performance.now() + ms; performance.now() < endMs; await sleep(gapMs())) {
      // Only the first player leaves the middle lane, so a message with the new lane in it can only be theirs.
      const lane = delays.length % 2 ? null : delays.length % 4 ? 1 : -1;
      const { promise, resolve, reject } = Promise.withResolvers<number>();
      const giveUp = setTimeout(() => reject(new Error("A move never reached the display.")), 5000);
      awaited = { lane, arrive: resolve };
      const sentAtMs = performance.now();
      if (lane) bodies[0]?.stepTo(lane);
      else phones[1 + (delays.length % 3)]?.send("phone:jump");
      delays.push((await promise) - sentAtMs);
      clearTimeout(giveUp);
    }
    for (const body of bodies) body.fallSilent();
    await Promise.all([display, ...phones].map((client) => client.drop()));
    delays.sort((a, b) => a - b);
    const at = (share: number): number => delays[Math.floor(share * delays.length)] ?? Number.NaN;
    const span = (clock: "atMs" | "timeMs"): number => (frames.at(-1)?.[clock] ?? 0) - (frames[0]?.[clock] ?? 0);
    const ticksPerSecond = span("timeMs") / TICK_MS / (span("atMs") / 1000);
    return { p50Ms: at(0.5), p99Ms: at(0.99), ticksPerSecond };
  };
}

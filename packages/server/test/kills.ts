/** Plays Cups on a server that is killed at random moments, and counts what its people lose. */
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Lobby } from "@romp/shared/protocol/lobby";
import { between, seeded } from "@romp/shared/random";
import { getReady, type TestClient } from "./clients.ts";
import { spawnServer } from "./server-process.ts";

const PLAYERS = 4;
/** About one round, with its vote and its card, on that server's clock. */
const LONGEST_WAIT_MS = 1700;
const FOR_EVER = "2000000000";

export interface Kill {
  /** The last that the display heard, and the first once everyone was back. */
  before: Lobby;
  after: Lobby;
  seatsLost: number;
  pointsLost: number;
}

function lossBetween(before: Lobby, after: Lobby): Pick<Kill, "seatsLost" | "pointsLost"> {
  const pairs = before.slots.map((slot) => ({
    slot,
    now: after.slots.find(({ playerId, heroId }) => playerId === slot.playerId && heroId === slot.heroId),
  }));
  return {
    seatsLost: pairs.filter(({ now }) => !now?.connected).length,
    pointsLost: pairs.reduce((sum, { slot, now }) => sum + Math.max(0, slot.score - (now?.score ?? 0)), 0),
  };
}

/** `env` names the database. */
export async function killDuringCups(env: NodeJS.ProcessEnv, count: number): Promise<Kill[]> {
  const patience = { WS_PING_INTERVAL_MS: "1000000000", WS_PING_TIMEOUT_MS: FOR_EVER, IDLE_TIMEOUT_MS: FOR_EVER };
  const holds = { LOBBY_HOLD_MS: FOR_EVER, GAME_HOLD_MS: FOR_EVER, RUNNING_TIMEOUT_MS: FOR_EVER };
  const settings = { ...env, ...patience, ...holds, TICK_HZ: "15", EPOCH_MS: String(Date.now()) };
  const start = (): ReturnType<typeof spawnServer> =>
    spawnServer(settings, join(import.meta.dirname, "quick-cup-server.ts"));
  const random = seeded(18);
  const kills: Kill[] = [];
  let server = await start();
  try {
    let display = await server.display("colyseus", { game: "cup" });
    const { sessionId, displayToken } = display.last("session:created") ?? {};
    let phones: TestClient[] = [];
    while (phones.length < PLAYERS) phones.push(await server.phone(display, phones.length % 2 ? "ws" : "colyseus"));
    while (kills.length < count) {
      const stage = display.lobby?.cup?.stage;
      for (const [index, phone] of phones.entries()) {
        if (stage === "opening" || stage === "finale") await getReady(phone);
        phone.send("phone:input", { intensity: (index + 1) / PLAYERS });
      }
      await display.until(({ lobby }) => lobby?.slots.every(({ heroId }) => heroId) && lobby.cup?.stage !== "opening");
      await sleep(between(random, 0, LONGEST_WAIT_MS));
      await server.stop("SIGKILL");
      await display.closed;
      const before = display.lobby as Lobby;

      server = await start();
      const returning = phones.map((phone) => ({ sessionId, token: phone.last("session:joined")?.token }));
      phones = await Promise.all(returning.map((data) => server.enter("ws", "phone:join", data)));
      display = await server.enter("colyseus", "display:join", { sessionId, displayToken });
      const after = display.lobby as Lobby;
      kills.push({ before, after, ...lossBetween(before, after) });
    }
    return kills;
  } finally {
    await server.stop("SIGKILL");
  }
}

import { crowdAccount } from "../../packages/server/src/cli/fakes/crowd.ts";
import type { TestClient } from "../../packages/server/test/clients.ts";
import { distanceM, type Point } from "../../packages/shared/src/games/island/grid.ts";
import type { Piece } from "../../packages/shared/src/games/island/land.ts";
import { STEP_MS } from "../../packages/shared/src/games/island/movement.ts";
import type { Emote, IslandRow } from "../../packages/shared/src/games/island/view.ts";
import type { Studio } from "./studio.ts";

/** This map has a stream three tiles wide, 19 m east of the plaza. */
const SEED = 12;
const NEAR_M = 0.3;

interface Errand {
  /** Columns and rows of tiles. Ten shells must pay for them all. */
  builds: [Piece, number, number][];
  endsAt: Point;
  emote?: Emote;
}

const row = (piece: Piece, fromX: number, toX: number, y: number): Errand["builds"] =>
  Array.from({ length: toX - fromX + 1 }, (_, step) => [piece, fromX + step, y]);

const ERRANDS: Errand[] = [
  { builds: row("path", 7, 16, 0), endsAt: { x: 12, y: 0.2 } },
  { builds: [...row("path", 17, 18, 0), ...row("bridge", 19, 21, 0)], endsAt: { x: 20.5, y: 0.5 }, emote: "wave" },
  { builds: row("path", 7, 16, -1), endsAt: { x: 2, y: 0 }, emote: "heart" },
  { builds: [["lantern", 9, -2], ...row("flowers", 10, 13, -2), ["lantern", 14, -2]], endsAt: { x: 16, y: -3 } },
  { builds: [["lantern", 9, 1], ...row("flowers", 10, 13, 1), ["lantern", 14, 1]], endsAt: { x: 7, y: 4.5 } },
  { builds: [...row("flowers", 14, 17, 4), ...row("flowers", 13, 17, 5)], endsAt: { x: 11.5, y: 6.5 }, emote: "party" },
];

async function openIsland(studio: Studio, host: TestClient): Promise<void> {
  const accountToken = await crowdAccount(studio.url);
  const headers = { "content-type": "application/json", authorization: `Bearer ${accountToken}` };
  const body = JSON.stringify({ name: "Coconut Cove" });
  const { world } = await (await fetch(`${studio.url}/worlds`, { method: "POST", headers, body })).json();
  const database = await studio.openDatabase();
  await database.updateTable("worlds").set({ seed: SEED }).execute();
  await database.destroy();
  host.send("select_game", { game: "island", worldId: world.id, accountToken });
  await host.until(({ lobby }) => lobby?.game === "island");
}

async function runErrand(studio: Studio, phone: TestClient, { builds, endsAt }: Errand): Promise<void> {
  let seq = 0;
  async function walkTo(goal: Point): Promise<void> {
    for (;;) {
      const rows = studio.watcher.last("game:state")?.players as IslandRow[];
      const at = rows.find(({ playerId }) => playerId === phone.id) as IslandRow;
      const leftM = distanceM(at, goal);
      if (leftM < NEAR_M) return;
      phone.send("phone:move", { seq: ++seq, x: (goal.x - at.x) / leftM, y: (goal.y - at.y) / leftM, gait: "run" });
      await studio.advance(STEP_MS);
    }
  }
  for (const [piece, x, y] of builds) {
    await walkTo({ x: x - 0.5, y: y + 0.5 });
    phone.send("phone:build", { piece, x, y });
    await studio.advance(200);
  }
  await walkTo(endsAt);
}

/** Six friends lay a path from the plaza and bridge a stream. The first must be the host. */
export async function shootIsland(studio: Studio, phones: TestClient[], path: string): Promise<void> {
  await openIsland(studio, phones[0] as TestClient);
  for (const phone of phones) await phone.ask("set_ready", { ready: true });
  await studio.advance(500);
  for (const [index, errand] of ERRANDS.entries()) await runErrand(studio, phones[index] as TestClient, errand);
  await studio.drawUntil(studio.display.getByText(`${phones.length} on the island`));
  // The camera opens on the whole island, and takes some seconds to swoop in.
  for (let second = 0; second < 8; second++) await studio.display.clock.fastForward(1000);
  await studio.film(path, (frame) => {
    for (const [index, { emote }] of ERRANDS.entries()) {
      if (emote && frame === 20) phones[index]?.send("phone:emote", { emote });
    }
    return frame === 32;
  });
}

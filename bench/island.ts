/** Island's prediction and its step budget, against a real server process in real time. It takes about 80 s. */
import { availableParallelism, cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { OwnPlayer } from "../packages/client/src/games/island/play/own-player.ts";
import { clientsOf, type TestClient } from "../packages/server/test/clients.ts";
import { circling, dropIn, groundCoveredM, newIsland, register } from "../packages/server/test/islands.ts";
import { startProxy } from "../packages/server/test/proxy.ts";
import { spawnServer } from "../packages/server/test/server-process.ts";
import { distanceM } from "../packages/shared/src/games/island/grid.ts";
import { STEP_MS } from "../packages/shared/src/games/island/movement.ts";
import type { IslandEvent, IslandRow } from "../packages/shared/src/games/island/view.ts";
import { between, seeded } from "../packages/shared/src/random.ts";

const CORRECTION_BUDGET_M = 0.01;
const GAIN_BUDGET = 0.05;
const FRAME_MS = 1000 / 60;
const FRAMES_PER_TURN = 50;

interface Figure {
  text: string;
  isMet: boolean;
}

const server = await spawnServer();
const now = (): number => performance.now();
const cm = (metres: number): string => `${(100 * metres).toFixed(1)} cm`;

/** Calls `beat` on fixed deadlines, counting from 0. */
async function every(periodMs: number, forMs: number, beat: (count: number) => void): Promise<void> {
  const startMs = now();
  for (let count = 0; count < Math.round(forMs / periodMs); count++) {
    beat(count);
    await sleep(Math.max(0, startMs + (count + 1) * periodMs - now()));
  }
}

/** The phone page's own prediction code, steered at random and building as it goes. */
async function honestMinute(display: TestClient): Promise<Figure[]> {
  const [jitter, thumb] = [seeded(1), seeded(2)];
  const proxy = await startProxy(server.port);
  proxy.delay(() => between(jitter, 100, 200));
  const phone = await clientsOf(proxy.url).phone(display, "colyseus");
  const scene = await dropIn(phone);
  const player = new OwnPlayer(phone.id ?? "", scene, scene.own, phone.send);
  const correctionsM: number[] = [];
  phone.hear = (type, data): void => {
    if (type === "game:event") player.hearEvent(data as IslandEvent, now());
    if (type === "game:state") correctionsM.push(player.hearFrame((data as { players: IslandRow[] }).players, now()));
  };

  let [shown, coveredM, firstFrameM] = [player.predictor.position, 0, 0];
  await every(FRAME_MS, 60_000, (frame) => {
    player.advance(now());
    const last = shown;
    shown = player.predictor.shownAt(now());
    coveredM += distanceM(last, shown);
    if (frame === 1) firstFrameM = coveredM;
    if (frame % FRAMES_PER_TURN !== 0) return;
    const [angle, tilt] = [between(thumb, 0, 7), frame === 0 ? 1 : Math.min(1, between(thumb, 0, 3))];
    if (frame > 0) player.use(player.whyNot("bridge") ? "path" : "bridge", now());
    player.tilt({ x: tilt * Math.cos(angle), y: tilt * Math.sin(angle) }, now());
  });
  await proxy.close();

  const worstM = Math.max(...correctionsM);
  return [
    { text: `At 150 ± 50 ms each way, the avatar moves ${cm(firstFrameM)} on the next frame`, isMet: firstFrameM > 0 },
    {
      text: `In a minute (${coveredM.toFixed(0)} m, ${correctionsM.length} patches) the largest correction is ${cm(worstM)}`,
      isMet: correctionsM.length > 0 && worstM <= CORRECTION_BUDGET_M,
    },
  ];
}

async function threeTimesTheRate(display: TestClient): Promise<Figure> {
  const [honest, hasty] = [await server.phone(display), await server.phone(display)];
  for (const phone of [honest, hasty]) await dropIn(phone);
  // Both bank all the time that they may before the start, and use up whatever is queued after the end.
  await sleep(2000);
  const from = display.all("game:state").length - 1;
  await every(STEP_MS / 3, 10_000, (count) => {
    if (count % 3 === 0) honest.send("phone:move", circling(count / 3));
    hasty.send("phone:move", { ...circling(count / 3), seq: count });
  });
  await sleep(1500);

  const frames = display.all("game:state").slice(from);
  const [honestM, hastyM] = [groundCoveredM(frames, honest), groundCoveredM(frames, hasty)];
  const gain = hastyM / honestM - 1;
  return {
    text: `Sending three times as fast for 10 s covers ${hastyM.toFixed(1)} m against ${honestM.toFixed(1)} m, a gain of ${(100 * gain).toFixed(1)}%`,
    isMet: gain <= GAIN_BUDGET,
  };
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)} at the start`);
try {
  const display = await server.display("ws", await newIsland(server, await register(server)));
  const figures = [await threeTimesTheRate(display), ...(await honestMinute(display))];
  for (const { text, isMet } of figures) console.log(`${isMet ? "met   " : "MISSED"} ${text}`);
  process.exitCode = figures.every(({ isMet }) => isMet) ? 0 : 1;
} finally {
  await server.stop();
}

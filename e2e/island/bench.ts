/** Island's figures, from a real server process in real time. It takes about two minutes. */
import { setTimeout as sleep } from "node:timers/promises";
import { OwnPlayer } from "../../packages/client/src/games/island/play/own-player.ts";
import { clientsOf } from "../../packages/server/test/clients.ts";
import { startProxy } from "../../packages/server/test/proxy.ts";
import { spawnServer } from "../../packages/server/test/server-process.ts";
import { distanceM } from "../../packages/shared/src/games/island/grid.ts";
import { between, seeded } from "../../packages/shared/src/random.ts";
import { circling, countBytes, dropIn, newIsland } from "./open-island.ts";

const server = await spawnServer({ NODE_OPTIONS: `--expose-gc --import ${import.meta.resolve("./weigh.ts")}` });
const now = () => performance.now();

/** Calls `beat` on fixed deadlines. */
async function every(periodMs, forMs, beat) {
  const startMs = now();
  for (let count = 1; count * periodMs <= forMs + 1; count++) {
    beat(count);
    await sleep(Math.max(0, startMs + count * periodMs - now()));
  }
}

async function serverMb() {
  const weights = () => [...server.output().matchAll(/^weighs (\d+)$/gm)];
  const before = weights().length;
  process.kill(server.pid, "SIGUSR2");
  while (weights().length === before) await sleep(20);
  return Number(weights().at(-1)[1]) / 1e6;
}

async function fiftyRunners(forMs) {
  const world = await newIsland(server);
  const emptyMb = await serverMb();
  const display = await server.display("colyseus", world);
  const phones = [];
  while (phones.length < 50) {
    phones.push(await server.phone(display, "colyseus"));
    await dropIn(phones.at(-1));
  }
  await sleep(300);
  const counters = [...phones, display].map(countBytes);
  await every(1000 / 15, forMs, (seq) => {
    for (const [index, phone] of phones.entries()) phone.send("phone:move", circling(seq, index));
  });
  const rates = counters.map((bytes) => Math.round((1000 * bytes()) / forMs));
  const roomMb = ((await serverMb()) - emptyMb).toFixed(1);
  for (const phone of phones) phone.send("leave");
  await display.closed;
  await sleep(1000);
  return `${rates.pop()} B/s to the display, at most ${Math.max(...rates)} B/s to a phone; the server grew by ${roomMb} MB`;
}

async function honestMinute(display) {
  const random = seeded(1);
  const proxy = await startProxy(server.port);
  proxy.delay(() => between(random, 100, 200));
  const phone = await clientsOf(proxy.url).phone(display, "colyseus");
  const scene = await dropIn(phone);
  const player = new OwnPlayer(phone.id, scene, scene.own, phone.send);
  const corrections = [];
  phone.hear = (type, data) => {
    if (type === "game:event") player.hearEvent(data, now());
    if (type === "game:state") corrections.push(player.hearFrame(data.players, now()));
  };
  let [shown, coveredM, firstFrameM] = [player.predictor.position, 0, 0];
  await every(1000 / 60, 60_000, (frame) => {
    player.advance(now());
    const last = shown;
    shown = player.predictor.shownAt(now());
    coveredM += distanceM(last, shown);
    if (frame === 2) firstFrameM = coveredM;
    if (frame % 50 !== 1) return;
    const [angle, tilt] = [between(random, 0, 7), frame === 1 ? 1 : Math.min(1, between(random, 0, 3))];
    if (frame > 1) player.use(player.whyNot("bridge") ? "path" : "bridge", now());
    player.tilt({ x: tilt * Math.cos(angle), y: tilt * Math.sin(angle) }, now());
  });
  await proxy.close();
  const cm = (metres) => `${(100 * metres).toFixed(1)} cm`;
  return `${cm(firstFrameM)} on the first frame; ${coveredM.toFixed(0)} m and ${corrections.length} patches; largest correction ${cm(Math.max(...corrections))}`;
}

async function threeTimesTheRate(display) {
  const [honest, hasty] = [await server.phone(display), await server.phone(display)];
  for (const phone of [honest, hasty]) await dropIn(phone);
  await sleep(2000);
  const from = display.all("game:state").length - 1;
  await every(1000 / 45, 10_000, (seq) => {
    if (seq % 3 === 1) honest.send("phone:move", circling((seq + 2) / 3, 0));
    hasty.send("phone:move", { ...circling(seq / 3, 0), seq });
  });
  await sleep(1500);
  const [honestM, hastyM] = [honest, hasty].map(({ id }) => {
    const frames = display.all("game:state").slice(from);
    const trail = frames.map(({ players }) => players.find(({ playerId }) => playerId === id));
    return trail.slice(1).reduce((sum, at, index) => sum + distanceM(at, trail[index]), 0);
  });
  return `${hastyM.toFixed(1)} m against ${honestM.toFixed(1)} m, a gain of ${(100 * (hastyM / honestM - 1)).toFixed(1)}%`;
}

try {
  console.log("50 runners, in a cold server:", await fiftyRunners(10_000));
  console.log("50 runners, in a warm server:", await fiftyRunners(20_000));
  const display = await server.display("ws", await newIsland(server));
  console.log("Three times the rate for 10 s:", await threeTimesTheRate(display));
  console.log("A minute at 150 ± 50 ms each way:", await honestMinute(display));
} finally {
  await server.stop();
}

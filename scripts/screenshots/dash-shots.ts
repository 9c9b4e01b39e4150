import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "../../harness/party.ts";
import type { TestClient } from "../../packages/server/test/clients.ts";
import { buildCourse, type Course, type Gorge, type Obstacle } from "../../packages/shared/src/games/dash/course.ts";
import type { DashScene } from "../../packages/shared/src/games/dash/view.ts";
import { CUP, REPLAY_MS } from "../../packages/shared/src/protocol/cup.ts";
import { Actor } from "./actor.ts";
import type { Reel } from "./reel.ts";
import type { Studio } from "./studio.ts";

const BEAT_MS = 100;
/** The cards that teach Jump and Duck repeat this often, and the picture should catch them mid-move. */
const LESSON_LOOP_MS = 1100;
/** Dust, exhaust and the camera need this long a run before a picture. */
const RUN_IN_M = 8;
const AFTER_REPLAY_FRAMES = (REPLAY_MS + 2000) / 50;

export async function shootLobby(studio: Studio, phones: TestClient[], path: string): Promise<void> {
  const [first, second, third, fourth] = phones;
  for (const phone of [first, third]) {
    for (const move of ["phone:duck", "phone:jump"]) phone?.send(move);
    phone?.send("phone:running_state", { intensity: 0.8 });
  }
  third?.send("phone:plank_state", { active: true });
  for (const lane of [1, 0]) third?.send("phone:lane_position", { lane });
  for (const phone of [first, third]) phone?.send("set_ready", { ready: true });
  await studio.advance(2000);
  await studio.drawUntil(studio.display.locator(".seat", { hasText: "Ready" }).first());
  const nowMs = await studio.display.evaluate(() => performance.now());
  await studio.display.clock.fastForward(2 * LESSON_LOOP_MS - (nowMs % LESSON_LOOP_MS));
  await studio.film(path, (frame) => {
    fourth?.send("phone:running_state", { intensity: 0.9 });
    if (frame === 0) second?.send("phone:jump");
    return frame === 7;
  });
}

export async function startRace(studio: Studio, phones: TestClient[]): Promise<Course> {
  for (const phone of phones) phone.send("set_ready", { ready: true });
  while (studio.watcher.lobby?.phase !== "playing") await studio.advance(500);
  await studio.drawUntil(studio.display.locator(".race-pane").first());
  const { seed, difficulty } = (studio.watcher.last("game:scene") as { scene: DashScene }).scene;
  return buildCourse(seed, difficulty);
}

/** Paces the actors so that each reaches their mark at the moment that the first does, and takes the picture then. */
export async function shootAtMarks(studio: Studio, actors: Actor[], marksM: number[], path: string): Promise<void> {
  const leftM = (index: number): number => (marksM[index] ?? 0) - (actors[index]?.atM ?? 0);
  function pace(): void {
    const mostM = Math.max(...actors.map((_, index) => leftM(index)));
    for (const [index, actor] of actors.entries()) actor.act(0.85 + 0.2 * (leftM(index) - mostM));
  }
  while (leftM(0) > RUN_IN_M) {
    pace();
    await studio.advance(BEAT_MS);
  }
  await studio.film(path, () => {
    pace();
    return leftM(0) <= 0;
  });
}

/** All three landscapes: a hurdle in the meadow, a chase under a bar in the canyon, and a flight to the peaks. */
export function showcaseMarks({ obstacles, gorges: [first, second] }: Course): number[] {
  const lastBefore = (wanted: Obstacle["kind"], gorge?: Gorge): number =>
    obstacles.findLast(({ kind, atM }) => kind === wanted && atM < (gorge?.fromM ?? 0))?.atM ?? 0;
  const barM = lastBefore("bar", second);
  return [lastBefore("hurdle", first) - 0.5, barM - 9, barM - 1, (second?.fromM ?? 0) + 10];
}

/** A whole race, in which all but the first player make mistakes. */
async function runRace(studio: Studio, phones: TestClient[]): Promise<void> {
  const course = await startRace(studio, phones);
  const actors = phones.map((phone, index) => new Actor(studio, phone, course, index === 0 ? Infinity : 3 + index));
  while (studio.watcher.lobby?.phase === "playing") {
    for (const [index, actor] of actors.entries()) actor.act(index === 0 ? 0.87 : 0.9 - 0.02 * index);
    await studio.advance(BEAT_MS);
  }
}

/** A Cup of one race: the vote that follows it, and its finale. */
export async function shootCup(
  studio: Studio,
  phones: TestClient[],
  reel: Reel,
  paths: { vote: string; finale: string },
): Promise<void> {
  await phones[0]?.ask("select_game", { game: CUP });
  await runRace(studio, phones);
  await studio.drawUntil(studio.display.locator(".replay-mark"));
  await studio.film(paths.vote, (frame) => frame === AFTER_REPLAY_FRAMES);
  const choices = studio.watcher.lobby?.cup?.choices ?? [];
  for (const [index, phone] of phones.slice(1).entries()) {
    phone.send("vote_game", { game: choices[index % 2] });
    await reel.shoot(0.5);
  }
  await studio.film(paths.vote, () => true);
  await phones[0]?.ask("end_cup");
  await studio.drawUntil(studio.display.locator(".standing").first());
  await studio.film(paths.finale, (frame) => frame === 60);
  await reel.shoot(2);
}

/** One more player joins on a real phone page, and races the others for a few seconds. */
export async function shootPhone(studio: Studio, rivals: TestClient[], path: string): Promise<void> {
  const page = await studio.openPhone({ ...PHONE, deviceScaleFactor: 2 });
  await page.getByRole("textbox", { name: "Your name" }).fill("Noor");
  await page.keyboard.press("Enter");
  await page.getByRole("radio", { name: "Bolt" }).tap();
  await page.getByRole("button", { name: "Ready", exact: true }).tap();
  await studio.watcher.until(({ lobby }) => lobby?.slots.some(({ ready }) => ready));
  const course = await startRace(studio, rivals);
  await page.getByRole("meter", { name: "Fuel" }).waitFor();
  await page.getByRole("button", { name: "Run", exact: true }).tap();
  const actors = rivals.map((phone) => new Actor(studio, phone, course));
  for (let beat = 0; beat < 40; beat++) {
    for (const [index, actor] of actors.entries()) actor.act(index === 0 ? 1 : 0.1);
    // The page's heartbeats keep real time.
    await sleep(BEAT_MS);
    await studio.advance(BEAT_MS);
  }
  await page.screenshot({ path, animations: "disabled" });
  await rivals[0]?.ask("kick_player", { playerId: studio.watcher.lobby?.slots.at(-1)?.playerId });
  await page.close();
}

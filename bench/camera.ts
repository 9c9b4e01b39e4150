/** Plays real people, side by side, into the display's camera, and reports how often and how truly each is read. */
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command, Option } from "commander";
import type { Page } from "playwright-core";
import { inPhase, launchParty, PLAIN_DASH } from "../harness/party.ts";
import { ACTORS, type Actor, film, leftEdges, MOVES_BEGIN_S, WIDTH } from "./camera/film.ts";
import { compareModels } from "./camera/models.ts";
import { installProbe } from "./display/probe.ts";

declare global {
  /** For each picture that the model has answered, how far across it each person's hips are. */
  var rompPictures: number[][];
}

const MOVES_S = 20;
const IDLE_S = 4;
const LEAST_READS_PER_S: Record<string, number> = { 2: 12, 4: 8 };
const LEAST_FPS = 30;

const program = new Command("bench:camera")
  .argument("<videos>", "the folder of the four videos that docs/camera.md lists")
  .addOption(new Option("--bodies <counts...>").choices(["2", "4"]).default(["2", "4"]))
  .option("--models", "compare the ways of running the model, in place of a race")
  .option("--films <folder>", "where to keep the films, so that a later run need not make them again")
  .option("--screenshots <folder>", "where to keep pictures of the lobby and the race")
  .parse();
const [videosDir = ""] = program.args;
const options = program.opts<{ bodies: string[]; models?: boolean; films?: string; screenshots?: string }>();
for (const { video } of ACTORS) if (!existsSync(join(videosDir, video))) program.error(`${videosDir} has no ${video}.`);

const misses: string[] = [];
const rounded = (value: number): number => Number(value.toFixed(1));

/** Runs in the page, and listens to the worker from outside. */
function countPictures(): void {
  const LEFT_HIP = 7;
  globalThis.rompPictures = [];
  globalThis.Worker = class extends Worker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener("message", ({ data }: MessageEvent<{ answer?: { skeleton: number[][] }[] }>) => {
        if (data.answer) rompPictures.push(data.answer.map(({ skeleton }) => skeleton[LEFT_HIP]?.[0] ?? 0));
      });
    }
  };
}

async function watchFor(display: Page, seconds: number): Promise<{ fps: number; pictures: number[][] }> {
  await display.evaluate(() => void Object.assign(globalThis, { rompPictures: [] }).rompProbe.gapsMs.splice(0));
  await sleep(seconds * 1000);
  const { gapsMs, pictures } = await display.evaluate(() => ({ gapsMs: rompProbe.gapsMs, pictures: rompPictures }));
  return { fps: rounded((1000 * gapsMs.length) / gapsMs.reduce((sum, gapMs) => sum + gapMs, 0)), pictures };
}

async function play(actors: Actor[], file: string): Promise<void> {
  const camera = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"];
  const party = await launchParty({ args: [...camera, `--use-file-for-fake-video-capture=${file}`] });
  const miss = (what: string): number => misses.push(`With ${actors.length} bodies, ${what}.`);
  try {
    const display = await party.openDisplay(PLAIN_DASH, {
      before: (page) => Promise.all([page.addInitScript(installProbe, false), page.addInitScript(countPictures)]),
    });
    const shoot = async (name: string): Promise<unknown> =>
      options.screenshots && display.screenshot({ path: join(options.screenshots, `${name}-${actors.length}.png`) });
    const link = await display.getByRole("link", { name: "Join link" }).getAttribute("href");
    const watcher = await party.server.watcher({ sessionId: link?.split("/").at(-1) ?? "" });
    await display.getByRole("button", { name: "Use this camera" }).click();
    const filmReaches = (seconds: number): Promise<unknown> =>
      display.waitForFunction((atS) => (document.querySelector("video")?.currentTime ?? 0) >= atS, seconds, {
        polling: 200,
      });
    await filmReaches(15);
    await shoot("lobby");
    await inPhase(display, "playing", 30_000).catch((cause) => {
      throw new Error("The stand-ins did not start a race in time. Is other work using the processor?", { cause });
    });
    await filmReaches(MOVES_BEGIN_S);
    const marks = await display
      .locator('.webcam-glass .webcam-mark:not([data-hero=""])')
      .evaluateAll((all) =>
        all.map(({ dataset, style }) => ({ heroId: dataset.hero, across: 1 - Number(style.getPropertyValue("--x")) })),
      );

    const from = { states: watcher.all("input:state").length, events: watcher.all("input:event").length };
    const { fps, pictures } = await watchFor(display, MOVES_S);
    const [states, events] = [
      watcher.all("input:state").slice(from.states),
      watcher.all("input:event").slice(from.events),
    ];
    const lastBefore = watcher.all("input:state").slice(0, from.states);
    await shoot("race");
    await display.locator("video").evaluate((video: HTMLVideoElement) => video.pause());
    const idle = await watchFor(display, IDLE_S);

    const lefts = leftEdges(actors);
    const rows = actors.map(({ move, width, loopS }, index) => {
      const isTheirs = (across: number): boolean =>
        Math.abs(across * WIDTH - (lefts[index] ?? 0) - width / 2) < width / 2;
      const heroId = marks.find(({ across }) => isTheirs(across))?.heroId;
      const playerId = watcher.lobby?.slots.find((slot) => slot.heroId === heroId)?.playerId;
      const own = <Message extends { playerId: string }>(all: Message[]): Message[] =>
        all.filter((it) => it.playerId === playerId);
      const held = [...own(lastBefore).slice(-1), ...own(states)];
      const did = {
        run: held.some(({ running }) => running),
        jump: own(events).filter(({ type }) => type === "jump").length,
        duck: own(events).filter(({ type }) => type === "duck").length,
        plank: held.some(({ plank }) => plank),
      };
      const reads = rounded(pictures.filter((found) => found.some(isTheirs)).length / MOVES_S);
      if (reads < (LEAST_READS_PER_S[actors.length] ?? 0)) miss(`the ${move} video was read ${reads} times a second`);
      for (const [name, done] of Object.entries(did)) {
        if (Boolean(done) !== (name === move)) miss(`the ${move} video's hero ${done ? "did" : "did not"} ${name}`);
      }
      const count = move === "jump" || move === "duck" ? did[move] : null;
      const loops = MOVES_S / loopS;
      if (count && count !== loops) miss(`the ${move} video's hero did ${count} of its ${loops} moves`);
      if (held.some(({ lane }) => lane !== 0)) miss(`the ${move} video's hero changed lane`);
      const lanes = [...new Set(held.map(({ lane }) => lane))].join(" ");
      return { video: move, hero: heroId, "reads/s": reads, loops: rounded(loops), ...did, lanes };
    });
    console.log(
      `${actors.length} bodies: the display drew ${fps} frames a second, and ${idle.fps} with the model idle`,
    );
    console.table(rows);
    if (fps < LEAST_FPS) miss(`the display was under ${LEAST_FPS} frames a second`);
    misses.push(...party.pageErrors.map(({ message }) => `A page threw: ${message}`));
  } finally {
    await party.close();
  }
}

async function compare(actors: Actor[], file: string): Promise<void> {
  const party = await launchParty();
  const rows = await compareModels(party.browser, party.server.url, file).finally(() => party.close());
  console.log(`${actors.length} bodies`);
  console.table(rows);
}

const filmsDir = options.films ?? mkdtempSync(join(tmpdir(), "romp-films-"));
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)} at the start`);
try {
  for (const count of options.bodies) {
    const [actors, file] = [ACTORS.slice(0, Number(count)), join(filmsDir, `room-${count}.mjpeg`)];
    if (!existsSync(file)) film(videosDir, actors, MOVES_S + 4, file);
    await (options.models ? compare : play)(actors, file);
  }
} finally {
  if (!options.films) rmSync(filmsDir, { recursive: true });
}
if (!options.models) console.log(misses.join("\n") || "Every target was met.");
process.exit(misses.length > 0 ? 1 : 0);

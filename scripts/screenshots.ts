/** Plays a party on the real server and pages, and saves its pictures in docs/images. */
import { resolve } from "node:path";
import type { TestClient } from "../packages/server/test/clients.ts";
import { Actor } from "./screenshots/actor.ts";
import {
  shootAtMarks,
  shootLobby,
  shootPhone,
  shootResults,
  showcaseMarks,
  startRace,
} from "./screenshots/dash-shots.ts";
import { shootIsland } from "./screenshots/island-shot.ts";
import { shrink } from "./screenshots/shrink.ts";
import { openStudio } from "./screenshots/studio.ts";
import { step } from "./step.ts";

const TV = { viewport: { width: 1280, height: 720 } };
const image = (name: string): string => `docs/images/${name}.png`;

if (!process.env.PAGES_DIR) step("scripts/build.ts");
const studio = await openStudio(resolve(process.env.PAGES_DIR ?? "build/pages"), TV);
try {
  const phones: TestClient[] = [
    await studio.seat("Maya", "zip"),
    await studio.seat("Grandpa", "hopper"),
    await studio.seat("Leo", "tuck"),
    await studio.seat("Priya", "clover"),
  ];
  const backToLobby = async (): Promise<unknown> => phones[0]?.ask("end_game");
  await shootLobby(studio, phones, image("lobby"));

  const course = await startRace(studio, phones);
  const actors = phones.map((phone) => new Actor(studio, phone, course));
  await shootAtMarks(studio, actors, showcaseMarks(course), image("race"));
  await backToLobby();
  await shootResults(studio, phones, image("results"));
  await backToLobby();
  await shootPhone(studio, phones, image("phone"));
  await backToLobby();

  phones.push(await studio.seat("Sam", "inky"), await studio.seat("Juno", "sunny"));
  await shootIsland(studio, phones, image("island"));
  for (const name of ["race", "island"]) shrink(image(name));
} finally {
  await studio.close();
}
console.log("Saved lobby, race, results, phone and island in docs/images.");

/** Plays a party on the real server and pages, and saves its pictures in docs/images. */
import { resolve } from "node:path";
import type { TestClient } from "../packages/server/test/clients.ts";
import { Actor } from "./screenshots/actor.ts";
import { shootAtMarks, shootCup, shootLobby, shootPhone, showcaseMarks, startRace } from "./screenshots/dash-shots.ts";
import { shootAt, startGame } from "./screenshots/game-shots.ts";
import { shootIsland } from "./screenshots/island-shot.ts";
import { Reel } from "./screenshots/reel.ts";
import { shrink } from "./screenshots/shrink.ts";
import { openStudio } from "./screenshots/studio.ts";
import { step } from "./step.ts";

const TV = { viewport: { width: 1280, height: 720 } };
/** When each game has most to show, in seconds. */
const GAME_MOMENTS = {
  statues: 20,
  "shape-wall": 42.85,
  skipping: 28.05,
  copycat: 28.5,
  parade: 30.3,
  "head-count": 50.5,
  "ice-floe": 44.8,
  orchard: 27,
  "odd-one-out": 20,
  rapids: 40,
  tug: 11.4,
};
/** Those in the README's animation. */
const REELED = ["statues", "shape-wall", "skipping", "ice-floe", "orchard", "rapids"];
const image = (name: string): string => `docs/images/${name}.png`;

if (!process.env.PAGES_DIR) step("scripts/build.ts");
const studio = await openStudio(resolve(process.env.PAGES_DIR ?? "build/pages"), TV);
const reel = new Reel(studio);
try {
  const phones: TestClient[] = [
    await studio.seat("Maya", "zip"),
    await studio.seat("Grandpa", "hopper"),
    await studio.seat("Leo", "tuck"),
    await studio.seat("Priya", "clover"),
  ];
  const backToLobby = async (): Promise<unknown> => phones[0]?.ask("end_game");
  await shootLobby(studio, phones, image("lobby"));
  await reel.shoot(1.5);

  const course = await startRace(studio, phones);
  const actors = phones.map((phone) => new Actor(studio, phone, course));
  await shootAtMarks(studio, actors, showcaseMarks(course), image("race"));
  await reel.shoot(1.2, () => {
    for (const actor of actors) actor.act(0.85);
  });
  await backToLobby();
  await shootPhone(studio, phones, image("phone"));
  await backToLobby();

  for (const [game, atS] of Object.entries(GAME_MOMENTS)) {
    await startGame(studio, phones, game);
    await shootAt(studio, atS, `docs/images/games/${game}.jpg`);
    if (REELED.includes(game)) await reel.shoot(1.2);
  }
  await backToLobby();
  await shootCup(studio, phones, reel, { vote: image("vote"), finale: image("finale") });
  reel.save("docs/images/evening.gif");

  phones.push(await studio.seat("Sam", "inky"), await studio.seat("Juno", "sunny"));
  await shootIsland(studio, phones, image("island"));
  for (const name of ["race", "island", "lobby", "vote", "finale"]) shrink(image(name));
} finally {
  await studio.close();
}
console.log("Saved the pictures and the animation in docs/images.");

import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as kit from "@romp/shared/kit/index";
import { expect, test } from "vitest";
import { getReady } from "../../test/clients.ts";
import { startTestServer, temporaryFolder } from "../../test/test-server.ts";
import { GamesFolder } from "./games-folder.ts";
import { writeNewGame } from "./new-game.ts";

const ROOT = join(import.meta.dirname, "../../../..");

function folderWith(...ids) {
  const path = temporaryFolder();
  for (const id of ids) {
    writeNewGame(id, path, ROOT);
    rmSync(join(path, id, "node_modules"), { recursive: true, force: true });
  }
  return path;
}

const edit = (file, before, after) => writeFileSync(file, readFileSync(file, "utf8").replace(before, after));
const listing = async (server, id) => (await server.http("/games")).body.games.find((game) => game.id === id);

test("a new game is short, and skill wins it", async () => {
  const path = folderWith("skip-rope");
  const files = readdirSync(join(path, "skip-rope")).map((name) => readFileSync(join(path, "skip-rope", name), "utf8"));
  expect(files.join("").split("\n").length).toBeLessThan(120);
  const [game] = (await GamesFolder.open(path)).games;
  expect([game.id, game.words.title()]).toEqual(["skip-rope", "Skip rope"]);
  expect(new kit.Rehearsal(game, { players: ["hard", "masher", "idle"] }).run().places).toEqual([1, 2, 3]);
});

test.each([
  ["hop", /is already there/],
  ["dash", /same id as another game/],
  ["cup", /the Cup itself/],
  ["../hop", /cannot name a game/],
  ["Hop", /cannot name a game/],
])("a new game called %s is refused, and nothing is lost", (id, cause) => {
  const path = folderWith("hop");
  writeFileSync(join(path, "hop/rules.ts"), "mine");
  expect(() => writeNewGame(id, path, ROOT)).toThrow(cause);
  expect([readdirSync(path), readFileSync(join(path, "hop/rules.ts"), "utf8")]).toEqual([["hop"], "mine"]);
});

test.each([
  ["words.ts", (file) => writeFileSync(file, "\nconst = 1;"), 2, /Expected identifier/],
  ["words.ts", (file) => edit(file, "\n", '\nthrow new Error("Boom");'), 2, /^Boom$/],
  ["face.ts", (file) => rmSync(file), undefined, /missing/],
  ["face.ts", (file) => writeFileSync(file, "export const face = 1;"), undefined, /no default export/],
  ["face.ts", (file) => edit(file, "./words.ts", "./wrods.ts"), 3, /Could not resolve/],
  ["rules.ts", (file) => edit(file, "export default", "export default {}; void"), undefined, /what defineGame returns/],
  ["rules.ts", (file) => edit(file, '["jump"]', '["fly"]'), 11, /"bad" reads "fly"/],
  ["rules.ts", (file) => edit(file, '"bad"', '"dash"'), undefined, /"dash" has the same id/],
  ["rules.ts", (file) => edit(file, "\n", '\nimport "romp/kit/client";'), 2, /Rules run on the server/],
  ["icon.svg", (file) => writeFileSync(file, " ".repeat(100_001)), undefined, /over 100 KB/],
])("a fault in %s is placed, and the other games load: %#", async (name, spoil, line, problem) => {
  const path = folderWith("bad", "good");
  spoil(join(path, "bad", name));
  const { games, failures } = await GamesFolder.open(path);
  expect(games.map(({ id }) => id)).toEqual(["good"]);
  expect(failures).toEqual([
    { folder: "bad", file: join("bad", name), line, problem: expect.stringMatching(problem), isOlderOffered: false },
  ]);
});

test("a copied folder waits for its twin to give up the id", async () => {
  const path = folderWith("hop");
  const folder = await GamesFolder.open(path);
  cpSync(join(path, "hop"), join(path, "a-copy"), { recursive: true });
  await folder.reload();
  expect(folder.failures).toMatchObject([{ folder: "a-copy" }]);
  edit(join(path, "hop/rules.ts"), '"hop"', '"skip"');
  await folder.reload();
  expect([folder.games.map(({ id }) => id), folder.failures]).toEqual([["skip", "hop"], []]);
});

test("a missing folder stops the server from starting", async () => {
  await expect(startTestServer({ GAMES_DIR: join(temporaryFolder(), "typo") })).rejects.toThrow(/no folder .*typo/);
});

test("only the face and the icon are served, the face in a form that the oldest browsers read", async () => {
  const path = folderWith("hop");
  appendFileSync(join(path, "hop/face.ts"), "class Late { static { console.assert(Late); } }");
  const server = await startTestServer({ GAMES_DIR: path });
  const { face, icon } = await listing(server, "hop");
  const [script, picture] = [await server.http(face), await server.http(icon)];
  expect(script.headers.get("content-type")).toContain("javascript");
  expect(script.body).toContain("console.assert(");
  expect(script.body).not.toMatch(/static \{/);
  expect(script.body).not.toContain(path);
  const { run } = await import(`data:text/javascript,${encodeURIComponent(script.body)}`);
  const require = (name) => (name === "romp/kit" ? kit : { defineFace: (game) => game.id });
  expect(run(require).default).toBe("hop");
  expect(picture.headers.get("content-security-policy")).toContain("sandbox");
  for (const name of ["rules.ts", "package.json", "constructor"]) {
    expect((await server.http(face.replace("face.js", name))).status).toBe(404);
  }
  expect((await server.http("/dev/failures")).status).toBe(404);
});

test("pages on a static host may read the list, the face and the icon", async () => {
  const origin = "https://pages.test";
  const server = await startTestServer({ GAMES_DIR: folderWith("hop"), ALLOWED_ORIGINS: origin });
  const { face, icon } = await listing(server, "hop");
  for (const path of ["/games", face]) {
    expect((await server.http(path, { headers: { origin } })).headers.get("access-control-allow-origin")).toBe(origin);
  }
  expect((await server.http(icon)).headers.get("cross-origin-resource-policy")).toBe("cross-origin");
});

test("a running server follows its folder, and a match under way keeps its rules and its face", async () => {
  const path = folderWith("hop");
  const server = await startTestServer({ GAMES_DIR: path, DEV_PAGE: "true" });
  const before = await listing(server, "hop");
  const display = await server.display();
  await display.ask("select_game", { game: "hop" });
  await getReady(await server.phone(display));
  await server.advance(8000);

  edit(join(path, "hop/rules.ts"), "seconds: 30", "seconds: 1");
  await expect.poll(async () => (await listing(server, "hop")).face).not.toBe(before.face);
  await server.advance(5000);
  expect([display.lobby.phase, display.last("games_changed")]).toEqual(["playing", undefined]);
  expect((await server.http(before.face)).status).toBe(200);
  await display.ask("end_game");
  expect(display.last("games_changed")).toEqual({});

  appendFileSync(join(path, "hop/rules.ts"), "oops(");
  const failures = async () => (await server.http("/dev/failures")).body.failures;
  await expect.poll(failures).toMatchObject([{ folder: "hop", isOlderOffered: true }]);
  expect(await listing(server, "hop")).toBeDefined();
  expect(server.logs.at(-1).msg).toMatch(/The game in "hop" did not load. hop.rules.ts:\d+/);

  writeNewGame("skip", path, ROOT);
  rmSync(join(path, "hop"), { recursive: true });
  await expect.poll(() => listing(server, "skip")).toBeDefined();
  await expect.poll(() => listing(server, "hop")).toBeUndefined();
});

test("the maker's page is told what the rules threw in play", async () => {
  const path = folderWith("hop");
  edit(join(path, "hop/rules.ts"), "const isPassing", 'if (timeMs > 0) throw new Error("Boom");\nconst isPassing');
  const server = await startTestServer({ GAMES_DIR: path, DEV_PAGE: "true" });
  const display = await server.display();
  await display.ask("select_game", { game: "hop" });
  await getReady(await server.phone(display));
  await server.advance(9000);
  const { thrown } = (await server.http("/dev/failures")).body;
  // Vitest formats stacks itself, so the maker's own lines are not in this one.
  expect(thrown).toEqual({ game: "hop", stack: expect.stringMatching(/^Error: Boom/) });
});

/** first-release-game/ is the first release's tug of war, renamed Haul. It stands for other people's games: never update it. */
import { execFile } from "node:child_process";
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { inPhase } from "../harness/party.ts";
import { getReady } from "../packages/server/test/clients.ts";
import { spawnServer } from "../packages/server/test/server-process.ts";
import { button, expectTexts, SMALL, sessionOf } from "./display-room.ts";
import { borrowScreens, test } from "./support/browser-test.ts";

const ROOT = join(import.meta.dirname, "..");
const REGISTRY_LINES = { shared: /const registered = \[.*(?=\])/, client: /export const GAME_CLIENTS.*(?= \})/ };

/** A copy of Romp with Haul added as docs/making-a-game.md says: two folders, and a line in each registry. */
async function copyWithHaul(): Promise<string> {
  const copy = await mkdtemp(join(tmpdir(), "romp-haul-"));
  onTestFinished(() => rm(copy, { recursive: true, force: true }));
  for (const name of ["package.json", "tsconfig.base.json", "tsconfig.kit.json", "packages", "scripts"]) {
    await cp(join(ROOT, name), join(copy, name), { recursive: true, verbatimSymlinks: true });
  }
  await symlink(join(ROOT, "node_modules"), join(copy, "node_modules"));
  for (const [name, line] of Object.entries(REGISTRY_LINES)) {
    const games = join(copy, "packages", name, "src/games");
    await cp(join(import.meta.dirname, "first-release-game", name), join(games, "haul"), { recursive: true });
    const registry = await readFile(join(games, "registry.ts"), "utf8");
    expect(registry).toMatch(line);
    const registered = `import { haul } from "./haul/haul.ts";\n${registry.replace(line, "$&, haul")}`;
    await writeFile(join(games, "registry.ts"), registered);
  }
  return copy;
}

test("a game made for the first release still type-checks, builds, is listed, plays and is replayed", async () => {
  const cwd = await copyWithHaul();
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd });
  await node("node_modules/typescript/bin/tsc", "-p", "packages/client", "--noEmit");
  await node("scripts/build.ts");
  const server = await spawnServer({}, join(cwd, "build/romp.js"));
  onTestFinished(() => server.stop());
  const { games } = await (await fetch(`${server.url}/games`)).json();
  expect(games).toContainEqual(expect.objectContaining({ id: "haul", maxPlayers: 8, inCup: false }));

  const screens = await borrowScreens();
  const display = await screens.openDisplay(server.url, SMALL);
  const session = await sessionOf(display);
  const phone = await screens.openPhone(`${server.url}/play/${session.sessionId}`);
  await phone.getByRole("radio").last().check();
  await button(phone, "Host").tap();
  await phone.getByRole("button", { name: /^Haul/ }).tap();
  const ada = await server.phone(session, "ws", { name: "Ada" });
  await ada.until(() => ada.lobby.game === "haul");
  await phone.keyboard.press("Escape");
  await button(phone, "Ready").tap();
  await getReady(ada);
  await display.getByRole("heading", { name: "Run to pull!" }).waitFor();

  await button(phone, "Run").tap();
  await inPhase(display, "results");
  await display.locator(".replay-mark").waitFor();
  await display.locator(".shout", { hasText: /Run to pull!|Heave!/ }).waitFor({ state: "attached" });
  await expect.poll(() => ada.last("game:over")?.game).toBe("haul");
  const [winner, loser] = ada.last("game:over").standings;
  expect([winner.place, loser.place, loser.name]).toEqual([1, 2, "Ada"]);
  await expectTexts(display.locator(".results h1"), [`${winner.name} wins!`]);
});

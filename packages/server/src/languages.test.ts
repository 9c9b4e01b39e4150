import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isTooLongForAName } from "@romp/shared/protocol/typed-text";
import { namesIn } from "@romp/shared/session/names";
import { LANGUAGES } from "@romp/shared/words/language";
import { expect, test } from "vitest";
import { DOORS } from "../test/clients.ts";
import { startTestServer, temporaryFolder } from "../test/test-server.ts";
import { isRudeName } from "./names/name-filter.ts";
import { writeNewGame } from "./outside/new-game.ts";

test.each(LANGUAGES)("the names in %s are plenty, short enough and pass the filter", (language) => {
  const { people, bots } = namesIn(language);
  expect(new Set(people).size).toBeGreaterThan(100);
  expect([...people, ...bots].filter((name) => isTooLongForAName(name) || isRudeName(name))).toEqual([]);
});

test.each(DOORS)("by %s, a phone is named in its language, and a bot in the big screen's", async (door) => {
  const server = await startTestServer();
  const display = await server.display(door, { language: "ja" });
  for (const language of ["pt-BR", "tlh", undefined]) await server.phone(display, door, { language });
  await display.ask("add_bot");
  const names = display.lobby.slots.filter(({ playerId }) => playerId).map(({ name }) => name);
  expect(names).toEqual([
    expect.toBeOneOf(namesIn("pt").people),
    expect.toBeOneOf(namesIn("en").people),
    expect.toBeOneOf(namesIn("ja").people),
    expect.toBeOneOf(namesIn("ja").bots),
  ]);
});

test("games are listed in the language asked for, and one from outside only by its own translations", async () => {
  const path = temporaryFolder();
  writeNewGame("hop", path, join(import.meta.dirname, "../../.."));
  writeFileSync(
    join(path, "hop/words.ts"),
    `import { catalogue } from "romp/kit";
    export const words = catalogue("tug", { title: "Hop", blurb: "Up." }, { de: { title: "Hüpf" } });`,
  );
  const server = await startTestServer({ GAMES_DIR: path });
  const listed = async (query) => {
    const { games } = (await server.http(`/games${query}`)).body;
    const [tug, hop] = ["tug", "hop"].map((id) => games.find((game) => game.id === id));
    return [tug.title, hop.title, hop.blurb];
  };
  expect(await listed("?language=de")).toEqual(["Tauziehen", "Hüpf", "Up."]);
  expect(await listed("?language=ja")).toEqual(["つなひき", "Hop", "Up."]);
  expect(await listed("?language=constructor")).toEqual(["Tug of war", "Hop", "Up."]);
  expect(await listed("")).toEqual(["Tug of war", "Hop", "Up."]);
});
